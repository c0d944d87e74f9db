import type { ReactiveController, ReactiveControllerHost } from 'lit';

/** Knows whether an element is on screen. */
export class Sight implements ReactiveController {
  isSeen = false;
  readonly #host: Element;
  readonly #onChange: () => void;
  readonly #observer = new IntersectionObserver((entries) =>
    this.#set(entries.at(-1)?.isIntersecting ?? false),
  );

  constructor(host: ReactiveControllerHost & Element, onChange: () => void) {
    this.#host = host;
    this.#onChange = onChange;
    host.addController(this);
  }

  hostConnected(): void {
    this.#observer.observe(this.#host);
  }

  hostDisconnected(): void {
    this.#observer.disconnect();
    this.#set(false);
  }

  #set(isSeen: boolean): void {
    this.isSeen = isSeen;
    this.#onChange();
  }
}
