import type { TemplateResult } from 'lit';
import type { BoardStorage } from '../../../../ui/board-storage.ts';
import type { Say } from '../../view/english.ts';
import type { FeedbackPhraseKey } from '../../view/feedback-english.ts';
import type { StandalonePhraseKey } from '../../view/standalone-english.ts';
import type { BoardParts } from '../base-board.ts';
import type { Board } from '../board-interface.ts';
import type { TurnChangeDetail } from '../events.ts';

/** What the parts of a standalone board work with. */
export interface Context extends BoardParts {
  readonly board: Board;
  readonly storage: BoardStorage;
  readonly say: Say<FeedbackPhraseKey | StandalonePhraseKey>;
  /** Renders the board and its HUDs again. */
  refresh(): void;
}

export type Cause = TurnChangeDetail['cause'];

/** What a mode adds to the game on the board. */
export interface Additions {
  /** At the start of the line below the board. */
  badge?: unknown;
  /** That line's text, once the lesson is over. */
  line?: string;
  /** Takes the place of `line`, and of the lesson too. */
  urgentLine?: string | TemplateResult;
  ending?: unknown;
}
