// `tileturn/turn`, which registers the tags. Whatever is exported here stays in every later release.
import { register } from '../../ui/element.ts';
import { TurnBoard } from './elements/board.ts';
import { TurnHud } from './elements/hud.ts';

register('turn-board', TurnBoard);
register('turn-hud', TurnHud);

declare global {
  interface HTMLElementTagNameMap {
    'turn-board': TurnBoard;
    'turn-hud': TurnHud;
  }
}

export type { TurnStrings } from './elements/attributes.ts';
export type {
  TurnChangeDetail,
  TurnEndDetail,
  TurnErrorDetail,
  TurnEventMap,
  TurnRequestDetail,
} from './elements/events.ts';
export type { TurnImages } from './elements/standalone/tile-images.ts';
export type { Tally } from './view/tally.ts';
export { TurnBoard, TurnHud };
