import type { ErasedGames } from './account-protocol.ts';
import { type Ask, hasKind, TIMEOUT_MS } from './api.ts';
import { editionOf, isFullView, isRewound } from './merge.ts';
import type { ChatStatus, GameList, GameSummary, GameView } from './protocol.ts';
import type { Stores } from './storage.ts';

const FINISHED_PAGE = 30;
const MOST_FINISHED = 1000;
/** A device that polls is never told of a change to a game that is too old for its list. */
const CHECK_UNLISTED_MS = 60 * 60 * 1000;

/** The last known view of each of the player's games. */
export class Games<
  Summary extends GameSummary = GameSummary,
  View extends Summary & GameView = Summary & GameView,
> {
  /** Whether the server has finished games that were not listed. */
  hasOlder = false;
  #finished = FINISHED_PAGE;
  /** When the unlisted games were last checked, and at which chat edition. Erasing an opponent's messages raises that. */
  #checked?: { time: number; edition: number };
  /** Presence has no version, so a push outranks any answer that may have set out before it. */
  #pushed: { id: string; seat: number; present: boolean; until: number }[] = [];

  constructor(
    private readonly stores: Stores<Summary>,
    private readonly ask: Ask,
  ) {}

  all(): Summary[] {
    return this.stores.games.entries().map(([, game]) => game);
  }

  summary(id: string): Summary | undefined {
    return this.stores.games.get(id);
  }

  /** The last known view, unless only its summary has been fetched. */
  view(id: string): View | undefined {
    const game = this.summary(id);
    return isFullView(game) ? (game as View) : undefined;
  }

  accept<Game extends Summary>(game: Game): Game {
    this.#pushed = this.#pushed.filter(({ until }) => until > Date.now());
    const pushed = this.#pushed.filter(({ id }) => id === game.id);
    const present = game.present.map(
      (answered, seat) => pushed.findLast((push) => push.seat === seat)?.present ?? answered,
    );
    void this.stores.games.set(game.id, { ...game, present });
    return game;
  }

  acceptChatStatus(id: string, chat: ChatStatus): void {
    const game = this.summary(id);
    if (game) this.accept({ ...game, chat });
  }

  acceptPresence(id: string, seat: number, present: boolean): void {
    this.#pushed.push({ id, seat, present, until: Date.now() + TIMEOUT_MS });
    const game = this.summary(id);
    if (game) this.accept(game);
  }

  /** To be called when pushes may have been missed. */
  forgetPushes(): void {
    this.#pushed = [];
    this.#checked = undefined;
  }

  remove(id: string): void {
    const { games, chats, moves, unsent } = this.stores;
    for (const store of [games, chats, moves]) void store.delete(id);
    for (const [key, { game }] of unsent.entries()) if (game === id) void unsent.delete(key);
  }

  /** Gives undefined if the player has no such game. */
  async fetch(id: string): Promise<View | undefined> {
    try {
      return this.accept(await this.ask<View>('GET', `games/${id}`));
    } catch (error) {
      if (!hasKind(error, 'unknown')) throw error;
      this.remove(id);
      return undefined;
    }
  }

  /** A view that an earlier release stored has none, and is up to date by its version. */
  async fetchPlayerIds(id: string): Promise<void> {
    const view = this.view(id);
    if (view && !view.playerIds) await this.fetch(id);
  }

  wantOlder(): void {
    const known = this.all().filter(({ over }) => over).length;
    this.#finished = Math.min(MOST_FINISHED, known + FINISHED_PAGE);
  }

  async list(): Promise<GameList<Summary>> {
    const before = new Map(this.stores.games.entries());
    const list = await this.ask<GameList<Summary>>('GET', `games?finished=${this.#finished}`);
    for (const listed of list.games) {
      const known = before.get(listed.id);
      if (known && isRewound(known, listed)) await this.#replace(listed.id);
    }
    return list;
  }

  /** Fetches what the list shows to have changed, beginning with the games on screen. */
  async catchUp({ games, more }: GameList<Summary>, isWatched: (id: string) => boolean): Promise<void> {
    this.hasOlder = more && this.#finished < MOST_FINISHED;
    const isBehind = ({ id, version, over }: GameSummary): boolean => {
      const view = this.view(id);
      return view ? view.version < version : !over || isWatched(id);
    };
    // A game that is not listed may be newer than the list, so the server is asked about it.
    const listed = new Set(games.map(({ id }) => id));
    const oldest = more ? (games.at(-1)?.updated ?? 0) : 0;
    const missing = this.all().filter(
      ({ id, over, updated }) => !listed.has(id) && (!over || updated > oldest),
    );
    for (const game of games) this.accept(game);
    const ids = [...games.filter(isBehind), ...missing].map(({ id }) => id);
    for (const id of ids.sort((first, second) => +isWatched(second) - +isWatched(first)))
      await this.fetch(id);
    if (more && this.all().some(({ id }) => !listed.has(id)))
      await this.#catchUpUnlisted(editionOf(games[0]?.chat));
  }

  /** A game that is too old for the list still changes when an opponent is deleted or renamed, whose name its copy must lose. */
  async #catchUpUnlisted(edition: number): Promise<void> {
    if (this.#checked?.edition === edition && Date.now() - this.#checked.time < CHECK_UNLISTED_MS) return;
    const { games } = await this.ask<ErasedGames>('GET', 'me/erased-games');
    for (const { id, version } of games)
      if ((this.summary(id)?.version ?? version) < version) await this.fetch(id);
    this.#checked = { time: Date.now(), edition };
  }

  /** What is known of a game would otherwise outrank all that the server says of it. */
  async #replace(id: string): Promise<void> {
    const game = await this.ask<View>('GET', `games/${id}`);
    await Promise.all([this.stores.chats.delete(id), this.stores.games.replace(id, game)]);
  }
}
