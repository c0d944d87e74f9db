import type { GameSummary } from '../../online/protocol.ts';
import type { Lobby } from './lobby.ts';
import { isMyTurn, isRematchOffered, listOf, opponentsOf, resultOf } from './summary.ts';

const TOPIC = 'online-turn';
const NOTICE_SECONDS = 7;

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
  /** By topic, the call that each notice is of. */
  readonly #noticed = new Map<string, Call>();
  #lapse?: number;
  #count?: number;

  constructor(lobby: Lobby) {
    this.#lobby = lobby;
    this.#told = this.#calls().map(({ key }) => key);
    document.addEventListener('visibilitychange', () => this.#lapseOnceSeen());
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
    const news = elsewhere.filter(({ key }) => !this.#told.includes(key));
    this.#told = calls.map(({ key }) => key);
    for (const [topic, { key }] of this.#noticed)
      if (!elsewhere.some((call) => call.key === key)) this.#withdraw(topic);
    for (const call of news) this.#tell(call);
  }

  /** One that lasts has a topic of its own, so that no other takes its place. */
  #tell(call: Call): void {
    const { id, key, text, lasts } = call;
    const topic = lasts ? key : TOPIC;
    this.#noticed.set(topic, call);
    const action = { label: 'Open', run: () => void this.#lobby.play(id) };
    this.#lobby.services.notices.show(topic, { text, action });
    if (!lasts) this.#lapseOnceSeen();
  }

  /** A notice lies over the scores, so it goes by itself, once it has been in sight for a while and is not in use. */
  #lapseOnceSeen(): void {
    clearInterval(this.#lapse);
    const text = this.#noticed.get(TOPIC)?.text;
    if (!text || document.hidden) return;
    let secondsSeen = 0;
    this.#lapse = window.setInterval(() => {
      const notice = [...document.querySelectorAll('.notice')].find((each) =>
        each.textContent?.includes(text),
      );
      const isCovered = document.querySelector('dialog[open]');
      if (notice?.checkVisibility() && !isCovered && !notice.matches(':focus-within')) secondsSeen++;
      // One that is neither drawn nor behind another has been dismissed.
      if (secondsSeen >= NOTICE_SECONDS || !document.querySelector('.notice')) this.#withdraw(TOPIC);
    }, 1000);
  }

  #withdraw(topic: string): void {
    if (topic === TOPIC) clearInterval(this.#lapse);
    this.#noticed.delete(topic);
    this.#lobby.services.notices.hide(topic);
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
