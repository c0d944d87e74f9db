import { emit } from '../../../ui/element.ts';
import { winners } from '../rules/ending.ts';
import { START } from '../rules/layouts.ts';
import type { Turn } from '../rules/state.ts';
import type { LastingParts } from './context.ts';
import { giveFeedback, momentOf } from './feedback.ts';
import type { News, Source } from './game-source.ts';
import { narrateNews } from './narration.ts';
import type { Reactions } from './reactions.ts';
import type { RemoteSource } from './remote-game.ts';

export interface HeraldParts extends LastingParts {
  reactions: Reactions;
  remote: RemoteSource;
  source(): Source;
  speak(text: string): void;
}

/** Shows, speaks and reports what happens to the game, wherever that is held. */
export class Herald {
  /** Whether a move has just led to the view. */
  isFresh = false;
  readonly #parts: HeraldParts;

  constructor(parts: HeraldParts) {
    this.#parts = parts;
  }

  /** Brings the desk up to date with the view and any pending move. */
  showView(turns?: readonly Turn[]): void {
    const { desk, stage, grid, reactions, remote, source } = this.#parts;
    const { view } = source();
    const isFirst = !desk.view;
    const isNew = view !== undefined && view !== desk.view;
    if (isNew) {
      // Of a long catch-up, only the last round is worth waiting for.
      const plays = turns?.slice(-view.players.length).filter(({ type }) => type === 'play') ?? [];
      stage.receive(plays.flatMap(({ tiles }) => tiles));
      desk.follow(view, turns);
    }
    const isSent = desk.showSent(remote.sent);
    if (isNew || isSent) reactions.followed(isFirst);
    if (isNew && isFirst) grid.tabStop = view.layout.indexOf(START);
  }

  tell(news: News): void {
    const { board, say, desk, actions, source, speak } = this.#parts;
    const wasShowing = desk.view !== undefined;
    if (news.isNewGame) desk.clear();
    if (!news.isKept) {
      this.isFresh = Boolean(news.turns?.length);
      actions.follow(this.isFresh);
    }
    this.showView(news.turns);
    const { view } = desk;
    if (!view || news.isKept) return;
    if (wasShowing) speak(narrateNews(say, news, view, desk, source()));
    if (news.move) giveFeedback(momentOf(view, news.turns?.at(-1), source().isRemote), board);
  }

  /** Call once the board is drawn, so that listeners find the cells' labels up to date. */
  report({ cause, move, events, turns }: News): void {
    const { board, desk } = this.#parts;
    const { view } = desk;
    if (!view) return;
    const { record, assisted } = board;
    const { scores } = view;
    emit(board, 'words-change', { cause, move, events, scores, record });
    if (turns?.length && view.over)
      emit(board, 'words-end', { scores, winners: winners(view), assisted, record });
  }
}
