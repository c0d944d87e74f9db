import type { ReactiveController, ReactiveControllerHost } from 'lit';

/** Reports whatever changes how a canvas must be drawn: its boxes, the pixel ratio, the page's visibility. */
export function watchViewport(boxes: Element[], onChange: () => void): () => void {
  const listening = new AbortController();
  const { signal } = listening;
  const observer = new ResizeObserver(onChange);
  for (const box of boxes) observer.observe(box);
  document.addEventListener('visibilitychange', onChange, { signal });

  // Zooming, or moving to another screen, can change the ratio and leave the boxes as they were.
  function watchRatio(): void {
    const onRatio = (): void => {
      watchRatio();
      onChange();
    };
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', onRatio, {
      signal,
      once: true,
    });
  }
  watchRatio();

  return () => {
    observer.disconnect();
    listening.abort();
  };
}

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
