// `tileturn/words`, which registers the tags. Whatever is exported here stays in every later release.
import { register } from '../../ui/element.ts';
import { WordsBoard } from './elements/board.ts';
import { WordsHud } from './elements/hud.ts';

register('words-board', WordsBoard);
register('words-hud', WordsHud);

declare global {
  interface HTMLElementTagNameMap {
    'words-board': WordsBoard;
    'words-hud': WordsHud;
  }
}

export type { WordsClocks, WordsStrings } from './elements/attributes.ts';
export type {
  WordsArrangeDetail,
  WordsChangeDetail,
  WordsEndDetail,
  WordsErrorDetail,
  WordsEventMap,
  WordsRequestDetail,
  WordsSubmitDetail,
} from './elements/events.ts';
export type { RemoteView } from './elements/read-view.ts';
export { WordsBoard, WordsHud };
