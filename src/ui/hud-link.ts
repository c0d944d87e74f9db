import type { ReactiveController, ReactiveControllerHost } from 'lit';

type Hud = ReactiveControllerHost & HTMLElement & { for?: string };

/** Keeps a HUD in step with the board that its `for` names, whichever of the two arrives first. */
export class HudLink<Board extends HTMLElement> implements ReactiveController {
  readonly #hud: Hud;
  readonly #tag: string;
  readonly #events: string[];
  #listening?: AbortController;
  #observer?: MutationObserver;

  constructor(hud: Hud, tag: string, events: string[]) {
    this.#hud = hud;
    this.#tag = tag;
    this.#events = events;
    hud.addController(this);
  }

  /** Without `for`, it is the first board in the HUD's document or shadow root. */
  get board(): Board | undefined {
    const root = this.#hud.getRootNode() as ParentNode;
    const id = this.#hud.for ? `#${CSS.escape(this.#hud.for)}` : '';
    return root.querySelector<Board>(`${this.#tag}${id}:defined`) ?? undefined;
  }

  hostConnected(): void {
    this.#listening = new AbortController();
    this.#observer = new MutationObserver(() => this.#hud.requestUpdate());
    const update = (event: Event): void => {
      if (event.target === this.board) this.#hud.requestUpdate();
    };
    for (const type of this.#events) {
      this.#hud
        .getRootNode()
        .addEventListener(type, update, { capture: true, signal: this.#listening.signal });
    }
    this.#hud.requestUpdate();
  }

  hostUpdated(): void {
    const { board } = this;
    this.#observer?.disconnect();
    if (!board?.parentNode) return;
    this.#observer?.observe(board, { attributeFilter: ['theme', 'readonly'] });
    // A board's events no longer arrive once it is removed.
    this.#observer?.observe(board.parentNode, { childList: true });
  }

  hostDisconnected(): void {
    this.#listening?.abort();
    this.#observer?.disconnect();
    this.#observer = undefined;
  }
}
