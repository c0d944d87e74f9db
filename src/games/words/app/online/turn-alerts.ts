import { msg, str } from '../../../../app/text.ts';
import type { WordsSummary } from '../../rules/online-game.ts';
import type { WordsClient } from './client.ts';
import type { OnlineApp } from './interfaces.ts';
import { bidiIsolate, isMyTurn, isRematchOffered, opponentsOf, outcomeOf } from './summary.ts';

const TOPIC = 'online-turn';
const NOTICE_SECONDS = 7;

/** Something that a game has to tell. One that `lasts` waits to be dismissed. */
interface Alert {
  id: string;
  key: string;
  text(): string;
  lasts?: boolean;
}

/** Only one opponent is named, since three long names would make the notice cover the board. */
function describeAlerts(game: WordsSummary) {
  const [name = '', other] = opponentsOf(game).map(bidiIsolate);
  if (other) {
    return {
      handedBack: msg(str`Your move against ${name} and others was not made.`),
      rematch: msg(str`A rematch against ${name} and others?`),
      turn: msg(str`Your turn against ${name} and others.`),
      won: msg(str`You won against ${name} and others.`),
      lost: msg(str`You lost against ${name} and others.`),
      drawn: msg(str`A draw against ${name} and others.`),
    };
  }
  return {
    handedBack: msg(str`Your move against ${name} was not made.`),
    rematch: msg(str`A rematch against ${name}?`),
    turn: msg(str`Your turn against ${name}.`),
    won: msg(str`You won against ${name}.`),
    lost: msg(str`You lost against ${name}.`),
    drawn: msg(str`A draw against ${name}.`),
  };
}

/** The invitations that wait for the player's answer, and the declining of their own. */
function invitationAlerts({ lobby, games }: WordsClient): Alert[] {
  const invited = (lobby.invitations ?? []).map(({ id, players }) => {
    const name = bidiIsolate(players[0]?.name ?? '');
    return { id, key: `${id} invited`, text: () => msg(str`${name} invites you to a game.`) };
  });
  const declined = games.all().flatMap(({ id, guests = [] }) =>
    guests
      .filter((guest) => guest.declined)
      .map((guest) => {
        const name = bidiIsolate(guest.name);
        return { id, key: `${id} ${guest.id}`, text: () => msg(str`${name} declined your invitation.`) };
      }),
  );
  return [...declined, ...invited];
}

/** Tells the player which games wait for them: on the app's icon, in the tab's title, and with a notice. */
export class TurnAlerts {
  readonly #title = document.title;
  /** What has been told already. What the device knew when the app opened is no news. */
  #told: string[];
  /** Only these games' endings are news. */
  readonly #seenUnderWay = new Set<string>();
  /** By topic, the alert that each notice is of. */
  readonly #shown = new Map<string, Alert>();
  #hideTimer?: number;
  #count?: number;

  constructor(private readonly online: OnlineApp) {
    this.#told = this.#alerts().map(({ key }) => key);
    document.addEventListener('visibilitychange', () => {
      this.#hideOnceSeen();
      // A push may have set it meanwhile.
      this.#showBadge();
    });
    // Apple's systems show a badge only once notifications are allowed.
    online.push.addEventListener('change', () => this.#showBadge());
  }

  get count(): number {
    return this.#count ?? 0;
  }

  /** `shownId` is the game on screen, of which nothing need be said. */
  refresh(shownId: string | undefined): void {
    const { client } = this.online;
    const turns = client.games.all().filter((game) => isMyTurn(game, client));
    this.#showCount(turns.length);
    const isWanted = turns.some(({ id }) => id !== shownId);
    document.documentElement.toggleAttribute('data-online-turn-waiting', isWanted);
    const alerts = this.#alerts();
    const elsewhere = alerts.filter(({ id }) => id !== shownId);
    const news = elsewhere.filter(({ key }) => !this.#told.includes(key));
    this.#told = alerts.map(({ key }) => key);
    for (const [topic, { key }] of this.#shown)
      if (!elsewhere.some((alert) => alert.key === key)) this.#hide(topic);
    for (const alert of news) this.#tell(alert);
  }

  /** One that lasts has a topic of its own, so that no other takes its place. */
  #tell(alert: Alert): void {
    const { id, key, text, lasts } = alert;
    const topic = lasts ? key : TOPIC;
    this.#shown.set(topic, alert);
    const run = (): void => void this.online.play(id);
    this.online.app.notices.show(topic, () => ({
      text: text(),
      action: { label: msg('Open', { desc: 'Button: opens a game.' }), run },
    }));
    if (!lasts) this.#hideOnceSeen();
  }

  /** A notice lies over the scores, so it goes by itself, once it has been in sight for a while and is not in use. */
  #hideOnceSeen(): void {
    clearInterval(this.#hideTimer);
    if (!this.#shown.has(TOPIC) || document.hidden) return;
    let secondsSeen = 0;
    this.#hideTimer = window.setInterval(() => {
      const notice = document.querySelector(`.notice[data-topic="${TOPIC}"]`);
      const isCovered = this.online.app.router.topSheet;
      if (notice?.checkVisibility() && !isCovered && !notice.matches(':focus-within')) secondsSeen++;
      // One that is neither drawn nor behind another has been dismissed.
      if (secondsSeen >= NOTICE_SECONDS || !document.querySelector('.notice')) this.#hide(TOPIC);
    }, 1000);
  }

  #hide(topic: string): void {
    if (topic === TOPIC) clearInterval(this.#hideTimer);
    this.#shown.delete(topic);
    this.online.app.notices.hide(topic);
  }

  #alerts(): Alert[] {
    const { client } = this.online;
    return [...invitationAlerts(client), ...client.games.all().flatMap((game) => this.#alertOf(game) ?? [])];
  }

  #alertOf(game: WordsSummary): Alert | undefined {
    const { client } = this.online;
    const { id, turn, over } = game;
    if (!over) this.#seenUnderWay.add(id);
    else if (game.rematch) this.#seenUnderWay.delete(id);
    if (client.moves.handedBack(id))
      return { id, key: `${id} back`, text: () => describeAlerts(game).handedBack, lasts: true };
    if (isRematchOffered(game)) return { id, key: `${id} again`, text: () => describeAlerts(game).rematch };
    if (isMyTurn(game, client)) return { id, key: `${id} ${turn}`, text: () => describeAlerts(game).turn };
    const hasJustEnded = over && this.#seenUnderWay.has(id);
    return hasJustEnded
      ? { id, key: `${id} over`, text: () => describeAlerts(game)[outcomeOf(game)] }
      : undefined;
  }

  #showCount(count: number): void {
    if (count === this.#count) return;
    this.#count = count;
    document.title = count > 0 ? `(${count}) ${this.#title}` : this.#title;
    this.#showBadge();
  }

  /** Zero clears it. Some browsers have no badge, and some refuse one. */
  #showBadge(): void {
    navigator.setAppBadge?.(this.count).catch(() => {});
  }
}
