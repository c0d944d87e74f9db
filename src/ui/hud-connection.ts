import type { ReactiveController, ReactiveControllerHost } from 'lit';

type Hud = ReactiveControllerHost & HTMLElement & { for?: string };

/** Without `for`, a HUD's board is the first in its document or shadow root. */
function boardOf<Board extends Element>(hud: Hud, tag: string): Board | undefined {
  const id = String(hud.for ?? '').trim();
  const root = hud.getRootNode() as ParentNode;
  return root.querySelector<Board>(`${tag}${id && `#${CSS.escape(id)}`}:defined`) ?? undefined;
}

export function hasHud(board: Element, tag: string): boolean {
  const huds = (board.getRootNode() as ParentNode).querySelectorAll<Hud>(tag);
  return [...huds].some((hud) => boardOf(hud, board.localName) === board);
}

/** Keeps a HUD in step with the board that its `for` names, whichever of the two arrives first. */
export class HudConnection<Board extends HTMLElement & ReactiveControllerHost> implements ReactiveController {
  #listening?: AbortController;
  #observer?: MutationObserver;
  #lastBoard?: Board;

  constructor(
    private readonly hud: Hud,
    private readonly tag: string,
    private readonly events: string[],
    /** Added to whichever board is the HUD's. */
    private readonly boardController: ReactiveController = {},
  ) {
    hud.addController(this);
  }

  get board(): Board | undefined {
    return boardOf(this.hud, this.tag);
  }

  hostConnected(): void {
    this.#listening = new AbortController();
    this.#observer = new MutationObserver(() => this.hud.requestUpdate());
    const update = (event: Event): void => {
      if (event.target === this.board) this.hud.requestUpdate();
    };
    for (const type of this.events) {
      this.hud
        .getRootNode()
        .addEventListener(type, update, { capture: true, signal: this.#listening.signal });
    }
    this.hud.requestUpdate();
  }

  hostUpdated(): void {
    const { board } = this;
    this.#setBoard(this.hud.isConnected ? board : undefined);
    this.#observer?.disconnect();
    this.#observer?.observe(this.hud.getRootNode(), { subtree: true, attributeFilter: ['id'] });
    if (!board?.parentNode) return;
    this.#observer?.observe(board, { attributeFilter: ['theme', 'readonly'] });
    // A board's events no longer arrive once it is removed.
    this.#observer?.observe(board.parentNode, { childList: true });
  }

  hostDisconnected(): void {
    this.#listening?.abort();
    this.#observer?.disconnect();
    this.#observer = undefined;
    this.#setBoard(undefined);
  }

  /** Both boards render again, since one without a HUD shows its own scores. */
  #setBoard(board: Board | undefined): void {
    if (board === this.#lastBoard) return;
    this.#lastBoard?.removeController(this.boardController);
    this.#lastBoard?.requestUpdate();
    board?.addController(this.boardController);
    board?.requestUpdate();
    this.#lastBoard = board;
  }
}
