import type { GameSummary } from '../../../words/online/protocol.ts';
import type { Lobby } from './lobby.ts';
import { isMyTurn, isRematchOffered, listOf, opponentsOf } from './standing.ts';

const TOPIC = 'online-turn';

/** Tells the player where they are wanted: on the app's icon, in the tab's title, and with a notice. */
export class Turns {
  readonly #lobby: Lobby;
  readonly #title = document.title;
  /** What has been told already. What the device knew when the app opened is no news. */
  #told: string[];
  #noticed?: string;
  #count?: number;

  constructor(lobby: Lobby) {
    this.#lobby = lobby;
    this.#told = this.#calls().map(({ key }) => key);
  }

  get count(): number {
    return this.#count ?? 0;
  }

  update(): void {
    const { online, services, shownId } = this.#lobby;
    this.#showCount(online.games().filter((game) => isMyTurn(game, online)).length);
    const calls = this.#calls();
    const elsewhere = calls.filter(({ id }) => id !== shownId);
    const news = elsewhere.find(({ key }) => !this.#told.includes(key));
    this.#told = calls.map(({ key }) => key);
    if (news) {
      this.#noticed = news.key;
      services.notices.show(TOPIC, {
        text: news.text,
        action: { label: 'Open', run: () => void this.#lobby.play(news.id) },
      });
    } else if (this.#noticed && !elsewhere.some(({ key }) => key === this.#noticed)) {
      this.#noticed = undefined;
      services.notices.hide(TOPIC);
    }
  }

  #calls(): { id: string; key: string; text: string }[] {
    const { online } = this.#lobby;
    return online.games().flatMap((game: GameSummary) => {
      const { id, turn } = game;
      const against = `against ${listOf(opponentsOf(game))}`;
      if (online.handedBack(id))
        return [{ id, key: `${id} back`, text: `Your move ${against} was not made.` }];
      if (isRematchOffered(game)) return [{ id, key: `${id} again`, text: `A rematch ${against}?` }];
      return isMyTurn(game, online) ? [{ id, key: `${id} ${turn}`, text: `Your turn ${against}.` }] : [];
    });
  }

  #showCount(count: number): void {
    if (count === this.#count) return;
    this.#count = count;
    document.title = count > 0 ? `(${count}) ${this.#title}` : this.#title;
    // Zero clears it. Some browsers have no badge, and some refuse one.
    navigator.setAppBadge?.(count).catch(() => {});
  }
}
