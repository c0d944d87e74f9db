const NEAR_END_PIXELS = 24;

/** The window on the messages. It follows new ones only from the end, and otherwise keeps the reader's place. */
export class Scroller {
  readonly element = Object.assign(document.createElement('div'), {
    className: 'chat-history',
    role: 'group',
    ariaLabel: 'Messages',
    tabIndex: 0,
  });
  readonly content = this.element.appendChild(document.createElement('div'));
  isAtEnd = true;
  /** The window's height when it was last seen, since a scroll that comes of resizing is not the reader's. */
  #height = 0;

  /** `crossed` is called when the reader reaches the end, or leaves it. */
  constructor(crossed: () => void, signal: AbortSignal) {
    this.element.addEventListener('scroll', () => {
      const wasAtEnd = this.isAtEnd;
      if (this.element.clientHeight === this.#height) this.#measure();
      if (this.isAtEnd !== wasAtEnd) crossed();
    });
    const observer = new ResizeObserver(() => {
      this.#height = this.element.clientHeight;
      if (this.isAtEnd) this.showEnd();
    });
    observer.observe(this.element);
    signal.addEventListener('abort', () => observer.disconnect());
  }

  /** Begins at a line or, without one, at the end. */
  start(line: HTMLElement | null): void {
    this.element.scrollTop = line?.offsetTop ?? this.element.scrollHeight;
    this.#measure();
  }

  showEnd(): void {
    this.isAtEnd = true;
    this.element.scrollTop = this.element.scrollHeight;
  }

  /** Safari has no scroll anchoring, and no browser has any at the very top, where earlier messages are asked for. */
  keepPlace(draw: () => void): void {
    const anchor = this.content.querySelector('.bubble');
    const topOf = (): number => anchor?.getBoundingClientRect().top ?? 0;
    const before = topOf();
    draw();
    if (this.isAtEnd) this.showEnd();
    else if (anchor?.isConnected && topOf() !== before) this.element.scrollTop += topOf() - before;
  }

  #measure(): void {
    const { scrollHeight, scrollTop, clientHeight } = this.element;
    this.isAtEnd = scrollHeight - scrollTop - clientHeight < NEAR_END_PIXELS;
  }
}
