// tools/localize/plugin.ts makes this module from src/translations/.
declare module 'virtual:translations/notices' {
  /** By language, and then by code. */
  const texts: Readonly<Record<string, Readonly<Record<string, string>>>>;
  export default texts;
}
