// The shell's own sheets, which are one download after the first move can be made.
import { adoptStyles } from '../kit/sheet.ts';
import styles from './screens.css?inline';

adoptStyles(styles);

export { EmbedSheet } from './embed/embed-sheet.ts';
export { KeepGamesSheet, promptOrExplainInstall } from './keep-games-sheets.ts';
export { MenuSheet } from './menu-sheet.ts';
export { PlaySheet } from './play-sheet.ts';
export { openReceivedFiles } from './received-files.ts';
