import type { AppElement } from '../../../../../app/element.ts';
import type { Announcer } from '../../../../../ui/announcer.ts';
import type { WordsBoard } from '../../../index.ts';
import type { OnlineGame } from '../../../rules/online-game.ts';
import type { OnlineApp } from '../online-app.ts';

/** The online game's screen, as its parts know it. */
export interface ShownGame extends AppElement {
  readonly online: OnlineApp;
  /** The last known view, which outlasts the game's removal. */
  readonly game: OnlineGame;
  readonly board: WordsBoard;
  readonly announcer: Announcer;
  /** Whether the server has been out of reach for more than a moment. */
  readonly isCutOff: boolean;
}
