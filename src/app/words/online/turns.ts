import type { GameSummary } from '../../../words/online/protocol.ts';
import type { Lobby } from './lobby.ts';
import { isMyTurn, isRematchOffered, listOf, opponentsOf, resultOf } from './standing.ts';

const TOPIC = 'online-turn';
const NOTICE_MS = 7000;

/** Something that a game has to tell. One that `lasts` waits to be dismissed. */
interface Call {
  id: string;
  key: string;
  text: string;
  lasts?: boolean;
}

/** Tells the player where they are wanted: on the app's icon, in the tab's title, and with a notice. */
export class Turns {
  readonly #lobby: Lobby;
  readonly #title = document.title;
  /** What has been told already. What the device knew when the app opened is no news. */
  #told: string[];
  /** Only these games' endings are news. */
  readonly #seenUnderWay = new Set<string>();
  #noticed?: string;
  #lapse?: number;
  #count?: number;

  constructor(lobby: Lobby) {
    this.#lobby = lobby;
    this.#told = this.#calls().map(({ key }) => key);
  }

  get count(): number {
    return this.#count ?? 0;
  }

  update(): void {
    const { online, shownId } = this.#lobby;
    const turns = online.games().filter((game) => isMyTurn(game, online));
    this.#showCount(turns.length);
    const isWanted = turns.some(({ id }) => id !== shownId);
    document.documentElement.toggleAttribute('data-wanted-online', isWanted);
    const calls = this.#calls();
    const elsewhere = calls.filter(({ id }) => id !== shownId);
    const news = elsewhere.find(({ key }) => !this.#told.includes(key));
    this.#told = calls.map(({ key }) => key);
    if (news) this.#tell(news);
    else if (this.#noticed && !elsewhere.some(({ key }) => key === this.#noticed)) this.#withdraw();
  }

  #tell({ id, key, text, lasts }: Call): void {
    this.#noticed = key;
    const action = { label: 'Open', run: () => void this.#lobby.play(id) };
    this.#lobby.services.notices.show(TOPIC, { text, action });
    clearTimeout(this.#lapse);
    if (!lasts) this.#lapseSoon();
  }

  /** A notice lies over the scores, so it goes by itself, once it can have been seen and is not in use. */
  #lapseSoon(): void {
    const isUnseen = (): boolean => document.hidden || document.querySelector('dialog[open]') !== null;
    const wasUnseen = isUnseen();
    this.#lapse = window.setTimeout(() => {
      if (wasUnseen || isUnseen() || document.querySelector('.notice:focus-within')) this.#lapseSoon();
      else this.#withdraw();
    }, NOTICE_MS);
  }

  #withdraw(): void {
    clearTimeout(this.#lapse);
    this.#noticed = undefined;
    this.#lobby.services.notices.hide(TOPIC);
  }

  #calls(): Call[] {
    return this.#lobby.online.games().flatMap((game) => this.#callOf(game) ?? []);
  }

  #callOf(game: GameSummary): Call | undefined {
    const { online } = this.#lobby;
    const { id, turn, over } = game;
    const opponents = opponentsOf(game);
    // Three long names would make the notice cover the board.
    const against = `against ${listOf(opponents.length > 1 ? [...opponents.slice(0, 1), 'others'] : opponents)}`;
    if (!over) this.#seenUnderWay.add(id);
    else if (game.rematch) this.#seenUnderWay.delete(id);
    if (online.handedBack(id))
      return { id, key: `${id} back`, text: `Your move ${against} was not made.`, lasts: true };
    if (isRematchOffered(game)) return { id, key: `${id} again`, text: `A rematch ${against}?` };
    if (isMyTurn(game, online)) return { id, key: `${id} ${turn}`, text: `Your turn ${against}.` };
    const hasJustEnded = over && this.#seenUnderWay.has(id);
    return hasJustEnded ? { id, key: `${id} over`, text: `${resultOf(game)} ${against}.` } : undefined;
  }

  #showCount(count: number): void {
    if (count === this.#count) return;
    this.#count = count;
    document.title = count > 0 ? `(${count}) ${this.#title}` : this.#title;
    // Zero clears it. Some browsers have no badge, and some refuse one.
    navigator.setAppBadge?.(count).catch(() => {});
  }
}
