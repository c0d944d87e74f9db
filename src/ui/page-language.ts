import type { ReactiveController, ReactiveElement } from 'lit';
import { readTranslation } from './read-translation.ts';
import { appTranslation, type Downloads, matchLocale, type Translation } from './translation.ts';

type Download = Downloads[string];

/** Boards share each download. One that fails is forgotten. */
const downloading = new Map<Download, Promise<unknown>>();
const downloaded = new Map<Download | undefined, Translation>();

/** The element, and then the host of each shadow root that it is in. */
function withHosts(element: Element): Element[] {
  const root = element.getRootNode();
  // A link has a `host` too, and `instanceof` fails in another window.
  const isShadowRoot = root.nodeType === Node.DOCUMENT_FRAGMENT_NODE && 'host' in root;
  return isShadowRoot ? [element, ...withHosts(root.host as Element)] : [element];
}

/** Downloads the translation for the nearest `lang` around a board, and follows that attribute. */
export class PageLanguage implements ReactiveController {
  #download?: Download;
  readonly #observer = new MutationObserver(() => this.#follow());

  constructor(
    private readonly board: ReactiveElement,
    private readonly downloads: Downloads,
  ) {
    board.addController(this);
  }

  get translation(): Translation {
    return downloaded.get(this.#download) ?? appTranslation();
  }

  hostConnected(): void {
    for (const element of withHosts(this.board))
      this.#observer.observe(element.getRootNode(), { subtree: true, attributeFilter: ['lang'] });
    addEventListener('online', this.#follow);
    void this.#follow();
  }

  hostDisconnected(): void {
    this.#observer.disconnect();
    removeEventListener('online', this.#follow);
  }

  readonly #follow = async (): Promise<void> => {
    const { board, downloads } = this;
    const [nearest] = withHosts(board).flatMap((element) => element.closest('[lang]') ?? []);
    const download =
      downloads[matchLocale(nearest?.getAttribute('lang') ?? '', Object.keys(downloads)) ?? ''];
    this.#download = download;
    board.requestUpdate();
    if (!download) return;
    const done =
      downloading.get(download) ??
      download().then(
        (file) => downloaded.set(download, readTranslation(file.default)),
        () => downloading.delete(download),
      );
    downloading.set(download, done);
    await done;
    board.requestUpdate();
  };
}
