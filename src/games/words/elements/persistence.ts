import { BoardStorage, digest, isObjectOf } from '../../../ui/board-storage.ts';
import { MOST_GAMES, SavedGames } from '../../../ui/saved-games.ts';
import { rankedScore } from '../rules/ranking.ts';
import type { Setup, State, Turn } from '../rules/state.ts';
import type { BoardElement } from './context.ts';
import type { GameChange } from './game-source.ts';
import type { LocalGame } from './local-game.ts';
import { type RackStore, saveRack, syncRack } from './saved-racks.ts';

/** Each seat's arrangement, by game, the latest first. */
const isRacks = isObjectOf<string[]>(
  (value) => Array.isArray(value) && value.every((each) => typeof each === 'string'),
);

/** What `persist` keeps of a board's own games: the game, the order of its racks and the best score. */
export class Persistence {
  readonly #storage = new BoardStorage('words-board');
  readonly #games: SavedGames<Setup, State, Turn>;

  constructor(
    private readonly board: BoardElement,
    private readonly local: LocalGame,
  ) {
    this.#games = new SavedGames(board, this.#storage, local.game, local.loader);
    local.loader.store = this.#games;
  }

  get best(): number | undefined {
    return this.#storage.name ? this.#storage.results.best : undefined;
  }

  onArrange(): void {
    saveRack(this.board, this.#racks);
  }

  /** Call once the board shows the change. */
  onChange({ cause, mover = -1 }: GameChange): void {
    const { record, state } = this.local.game;
    if (!record || !state) return;
    const score = cause === 'move' ? rankedScore(record, state) : 0;
    if (score > 0) this.#storage.raiseResult('best', score);
    // The rack is saved first, so that another tab finds it when it loads the game.
    if (this.#storage.name) syncRack(this.board, this.#racks, cause === 'load');
    const isComputersMove = cause === 'move' && state.players[mover]?.level;
    if (isComputersMove) this.#games.saveAutomaticMove();
    else if (cause !== 'load') this.#games.save();
  }

  /** Those of the game on the board. */
  get #racks(): RackStore {
    const storage = this.#storage;
    const game = `seed-${digest(this.local.game.record?.setup.seed ?? '')}`;
    const readAll = () => storage.read('racks', isRacks) ?? {};
    return {
      read: () => readAll()[game] ?? [],
      write(arrangements) {
        const others = Object.entries(readAll()).filter(([other]) => other !== game);
        storage.write('racks', Object.fromEntries([[game, arrangements], ...others].slice(0, MOST_GAMES)));
      },
    };
  }
}
