/** The standalone build wraps the module in a function that refers to nothing outside itself. */
declare module '*/embed-worker.ts?sealed' {
  export default function load(): import('./embed.ts').Core;
}
