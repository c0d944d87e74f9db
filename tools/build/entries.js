/** The folders of `src/` that have elements, a standalone script and types for the frameworks. */
export const GAMES = ['turn', 'words'];
