const PATIENCE_MS = 2000;

/** Tells of a trouble only once it has lasted, so that a blip shows nothing. */
export class Patience {
  hasRunOut = false;
  readonly #ranOut: () => void;
  #timer?: number;

  constructor(ranOut: () => void, signal: AbortSignal) {
    this.#ranOut = ranOut;
    signal.addEventListener('abort', () => this.follow(false));
  }

  follow(isTroubled: boolean): void {
    if (isTroubled) {
      this.#timer ??= window.setTimeout(() => {
        this.hasRunOut = true;
        this.#ranOut();
      }, PATIENCE_MS);
    } else {
      clearTimeout(this.#timer);
      this.#timer = undefined;
      this.hasRunOut = false;
    }
  }
}
