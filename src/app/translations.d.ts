// tools/localize/plugin.ts makes this module from src/translations/.
declare module 'virtual:translations/app' {
  const downloads: import('../ui/translation.ts').Downloads<
    import('./install-translation.ts').AppTranslation
  >;
  export default downloads;
}
