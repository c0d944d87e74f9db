/** The standalone build wraps the module in a function that refers to nothing outside itself. */
declare module '*/core.ts?sealed' {
  export default function load(): import('./sealed.ts').Core;
}
