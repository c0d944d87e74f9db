import type { Services } from '../../../../../app/app.ts';
import { Sheet } from '../../../../../app/kit/sheet.ts';

/** The chat on a small screen. It keeps to the part of the window that a keyboard leaves. */
export class ChatSheet extends Sheet {
  protected readonly heading = 'Chat';
  readonly #panel: HTMLElement;

  constructor(services: Services, panel: HTMLElement) {
    super(services);
    this.#panel = panel;
    for (const type of ['resize', 'scroll'])
      visualViewport?.addEventListener(type, () => this.#fit(), { signal: this.signal });
  }

  close(): void {
    this.dialog.close();
  }

  protected content(): HTMLElement {
    return this.#panel;
  }

  /** A phone's keyboard covers the page without resizing it. So does a pinch, which must be left alone. */
  #fit(): void {
    if (!visualViewport) return;
    const { height, offsetTop, scale } = visualViewport;
    const isPinched = scale > 1.01;
    const below = document.documentElement.clientHeight - height - offsetTop;
    this.dialog.style.setProperty('--above', `${isPinched ? 0 : offsetTop}px`);
    this.dialog.style.setProperty('--below', `${isPinched ? 0 : Math.max(below, 0)}px`);
  }
}
