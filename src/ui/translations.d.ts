// tools/localize/plugin.ts makes one of these for each game's elements, from src/translations/.
declare module 'virtual:translations/*' {
  const downloads: import('./translation.ts').Downloads;
  export default downloads;
}
