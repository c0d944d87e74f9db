import { html, nothing, type TemplateResult } from 'lit';
import type { Announcer } from './announcer.ts';
import { Clock } from './clock.ts';
import { Patience } from './patience.ts';
import { renderCompany } from './presence.ts';
import type { Place } from './watched-game.ts';

/** The time left, and who is here or else what is wrong with the connection. It is in the bar, so it costs the board no room. */
export class Status {
  readonly #place: Place;
  readonly #announcer: Announcer;
  readonly #clock: Clock;
  readonly #outage: Patience;
  /** Each try at connecting would otherwise change the word. */
  #hasBeenOffline = false;

  /** `cutOff` is called once an outage has lasted. */
  constructor(place: Place, announcer: Announcer, cutOff: () => void) {
    this.#place = place;
    this.#announcer = announcer;
    this.#clock = new Clock(place, announcer);
    this.#outage = new Patience(() => {
      announcer.say(this.#trouble);
      cutOff();
    }, place.signal);
  }

  get isCutOff(): boolean {
    return this.#outage.hasRunOut;
  }

  get #trouble(): string {
    return this.#hasBeenOffline ? 'Offline' : 'Reconnecting…';
  }

  follow(): void {
    const { connection } = this.#place.online;
    const isOut = connection === 'connecting' || connection === 'offline';
    if (!isOut && this.isCutOff) this.#announcer.say('Back online');
    this.#hasBeenOffline = isOut && (this.#hasBeenOffline || connection === 'offline');
    this.#outage.follow(isOut);
  }

  render(): TemplateResult {
    const { game } = this.#place;
    const company = game.status === 'waiting' ? nothing : renderCompany(game);
    return html`<div class="table-status">
      ${this.#clock.render()} ${this.isCutOff ? html`<span class="outage">${this.#trouble}</span>` : company}
    </div>`;
  }
}
