import type { ReactiveController, ReactiveControllerHost } from 'lit';

/** Knows whether an element is on screen. */
export class OnScreen implements ReactiveController {
  isVisible = false;
  readonly #observer = new IntersectionObserver((entries) =>
    this.#set(entries.at(-1)?.isIntersecting ?? false),
  );

  constructor(
    private readonly host: ReactiveControllerHost & Element,
    private readonly onChange: () => void,
  ) {
    host.addController(this);
  }

  hostConnected(): void {
    this.#observer.observe(this.host);
  }

  hostDisconnected(): void {
    this.#observer.disconnect();
    this.#set(false);
  }

  #set(isVisible: boolean): void {
    this.isVisible = isVisible;
    this.onChange();
  }
}
