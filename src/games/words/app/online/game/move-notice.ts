import { html, nothing, type TemplateResult } from 'lit';
import { Patience } from './patience.ts';
import type { Place } from './watched-game.ts';

/** Tells of a move that is slow to go, or that has come back. */
export class MoveNotice {
  readonly #place: Place;
  readonly #onDismiss: () => void;
  readonly #delay: Patience;
  #knowsOfDelay = false;

  /** `onDismiss` finds a new home for the focus. */
  constructor(place: Place, onDismiss: () => void) {
    this.#place = place;
    this.#onDismiss = onDismiss;
    this.#delay = new Patience(place.refresh, place.signal);
  }

  follow(): void {
    const { online, game } = this.#place;
    const isPending = online.pending(game.id) !== undefined;
    this.#delay.follow(isPending);
    if (!isPending) this.#knowsOfDelay = false;
  }

  render(): unknown {
    const { online, game, isCutOff } = this.#place;
    const handedBack = online.handedBack(game.id);
    if (handedBack)
      return this.#renderNotice(html`<b>Your move was not played.</b> ${handedBack.reason}`, () =>
        online.dismissHandedBack(game.id),
      );
    // The app's own notice has the true cause.
    if (online.identity.isUnknown) return nothing;
    if (!online.pending(game.id) || this.#knowsOfDelay || !(isCutOff || this.#delay.hasRunOut))
      return nothing;
    const text = isCutOff ? 'Your move will be sent when you are back online.' : 'Still sending your move…';
    return this.#renderNotice(text, () => {
      this.#knowsOfDelay = true;
    });
  }

  #renderNotice(text: unknown, forget: () => void): TemplateResult {
    const dismiss = (): void => {
      forget();
      this.#place.refresh();
      this.#onDismiss();
    };
    return html`<div class="notice"><p>${text}</p><button @click=${dismiss}>OK</button></div>`;
  }
}
