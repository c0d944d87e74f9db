import { html, nothing, type TemplateResult } from 'lit';
import type { Announcer } from './announcer.ts';
import { Clock } from './clock.ts';
import { Patience } from './patience.ts';
import type { Place } from './place.ts';
import { isConnected, renderCompany } from './presence.ts';

/** The time left, and who is here or else what is wrong with the connection. It is in the bar, so it costs the board no room. */
export class Status {
  readonly #place: Place;
  readonly #announcer: Announcer;
  readonly #clock: Clock;
  readonly #outage: Patience;
  /** Each try at connecting would otherwise change the word. */
  #hasBeenOffline = false;

  constructor(place: Place, announcer: Announcer) {
    this.#place = place;
    this.#announcer = announcer;
    this.#clock = new Clock(place, announcer);
    this.#outage = new Patience(() => {
      announcer.say(this.#trouble);
      place.refresh();
    }, place.signal);
  }

  get isCutOff(): boolean {
    return this.#outage.hasRunOut;
  }

  get #trouble(): string {
    return this.#hasBeenOffline ? 'Offline' : 'Reconnecting…';
  }

  follow(): void {
    const isOut = !isConnected(this.#place);
    if (!isOut && this.isCutOff) this.#announcer.say('Back online');
    this.#hasBeenOffline = isOut && (this.#hasBeenOffline || this.#place.online.connection === 'offline');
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
