// Made by tools/definitions/plugin.ts.
declare module 'virtual:optional/definitions' {
  const dictionary: import('./dictionary.ts').Dictionary;
  export default dictionary;
}
