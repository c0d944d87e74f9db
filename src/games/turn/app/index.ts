// All of Turn's app that a first move does not need, as one download.
import '../elements/picture.ts';
import { adoptStyles } from '../../../app/kit/sheet.ts';
import styles from './turn.css?inline';

adoptStyles(styles);

export { runAfterWarning } from './assist-warning.ts';
export { MapSheet } from './journey/map-sheet.ts';
export { openJourney } from './journey/play.ts';
export { createListing } from './listing.ts';
export { renderMenu } from './menu.ts';
export { ModeControllers } from './mode-controllers.ts';
export { openPuzzle } from './puzzles/progress.ts';
export { openReplayLink } from './replay/replay-sheet.ts';
