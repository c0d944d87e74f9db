// `tileturn/turn`, which registers the tags. Whatever is exported here stays in every later release.
// Fitting comes first, since registering makes the boards that a page already has.
import './fit.ts';
import './tags.ts';
import { TurnBoard } from './elements/base-board.ts';
import { TurnHud } from './elements/hud.ts';

declare global {
  interface HTMLElementTagNameMap {
    'turn-board': TurnBoard;
    'turn-hud': TurnHud;
  }
}

export type { TurnChangeDetail, TurnEndDetail, TurnErrorDetail, TurnEventMap } from './elements/events.ts';
export type { TurnStrings } from './elements/strings.ts';
export type { Tally } from './view/tally.ts';
export { TurnBoard, TurnHud };
