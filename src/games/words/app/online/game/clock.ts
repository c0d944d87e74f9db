import { html, nothing } from 'lit';
import { timeLeft } from '../time-left.ts';
import type { Announcer } from './announcer.ts';
import type { Place } from './watched-game.ts';

/** The time left for the move. Drawing it asks for the next drawing, for when its text will have changed. */
export class Clock {
  readonly #place: Place;
  readonly #announcer: Announcer;
  #timer?: number;
  #warnedOf?: number;

  constructor(place: Place, announcer: Announcer) {
    this.#place = place;
    this.#announcer = announcer;
    const { signal, refresh } = place;
    document.addEventListener('visibilitychange', refresh, { signal });
    signal.addEventListener('abort', () => clearTimeout(this.#timer));
  }

  render(): unknown {
    const { game, online, signal, refresh } = this.#place;
    const { deadline, timeLimit } = game;
    clearTimeout(this.#timer);
    if (deadline === null || timeLimit === null || signal.aborted) return nothing;
    const { text, isUrgent, lasts } = timeLeft(
      Math.min(deadline - online.now(), timeLimit * 1000),
      timeLimit,
    );
    if (lasts && !document.hidden) this.#timer = window.setTimeout(refresh, lasts);
    const isPressing = isUrgent && game.toPlay === game.seat;
    if (isPressing && this.#warnedOf !== deadline) {
      this.#warnedOf = deadline;
      this.#announcer.say(`Your move: ${text}.`);
    }
    return html`<b role="timer" title="Time for this move" class=${isPressing ? 'urgent' : ''}>${text}</b>`;
  }
}
