// The only code that reads the address or changes the browser's history.
import { PANEL_OPENED, type PanelOpenedEvent } from '../ui/panel-event.ts';
import { randomId } from './storage/save.ts';

export interface Route {
  /** Tested against the address's hash. The first route that matches is opened. */
  readonly pattern: RegExp;
  /**
   * Resolves once its screen or sheet is up, or rejects with a message for the player. It shows nothing once
   * `signal` has aborted, since the player has then gone elsewhere.
   */
  open(hash: string, signal: AbortSignal): Promise<unknown>;
}

export interface ScreenAddress {
  /** The hash that opens the screen again. It is undefined until the screen has a game. */
  readonly address?: string;
  /** True if an empty hash would open another game. Otherwise an empty hash stays empty, for bookmarks. */
  readonly needsAddress?: boolean;
}

/** What the router needs of a sheet. */
export interface RoutedSheet extends HTMLElement {
  /** The hash to show while it is open, if it has one of its own. */
  readonly address?: string;
  /** Resolves once it is on screen. `below` resolves once the sheet under it is. */
  show(below?: Promise<void>): Promise<void>;
  hide(): void;
}

/** Stored with each history entry: which opening of an address it belongs to, and the ids of its layers. */
interface Entry {
  visit: string;
  sheets: string[];
  /** The history's length when a layer's entry was added. If it has grown, there are entries after this one. */
  historyLength?: number;
}

/** What is open over the screen: a sheet, or a panel inside a board. */
interface Layer {
  id: string;
  sheet?: RoutedSheet;
  shown?: Promise<void>;
  close(): void;
}

export interface RouterHost {
  screen(): ScreenAddress | undefined;
  /** Shows what an address names, or tells the player why it cannot. */
  open(hash: string, signal: AbortSignal): Promise<void>;
  /** Called when a sheet opens or closes. */
  changed(): void;
}

function currentEntry(): Entry | undefined {
  return Array.isArray(history.state?.sheets) ? history.state : undefined;
}

/**
 * Keeps the history in step with the page: one entry for the game screen, and one more for each open sheet or panel.
 * The page changes at once and the history follows, since going back in it takes time.
 */
export class Router {
  #visit = '';
  #layers: Layer[] = [];
  /** How to make each sheet again, by its id. */
  readonly #factories = new Map<string, () => RoutedSheet>();
  /** Set while an address is being opened. The address is left as it is until then. */
  #opening?: AbortController;
  #isGoingBack = false;

  constructor(private readonly host: RouterHost) {}

  get topSheet(): RoutedSheet | undefined {
    return this.#layers.findLast(({ sheet }) => sheet)?.sheet;
  }

  /** Opens the page's address, and every later one. Resolves when the first is open or overtaken. */
  start(): Promise<void> {
    addEventListener('popstate', () => this.#onPopState());
    addEventListener(PANEL_OPENED, (event) => this.#addPanel(event as PanelOpenedEvent));
    return this.#openAddress();
  }

  /** Opens an address in a new entry, so that Back returns to this one. */
  navigate(hash: string): void {
    location.assign(hash);
  }

  /** Opens a sheet over the others, and resolves when it is closed. Given `recreate`, Forward can open it again. */
  openSheet(sheet: RoutedSheet, recreate?: () => RoutedSheet): Promise<void> {
    // A double tap asks for the same sheet twice.
    if (sheet.tagName === this.topSheet?.tagName) return Promise.resolve();
    // After a reload, a sheet that its address opens again keeps the entry that it had.
    const ownEntry = this.#opening && currentEntry()?.sheets[this.#layers.length];
    const id = ownEntry ?? randomId();
    if (recreate) this.#factories.set(id, recreate);
    const closed = this.#add(id, sheet);
    this.syncHistory();
    return closed;
  }

  closeSheet(sheet: RoutedSheet): void {
    this.#remove((layer) => layer.sheet === sheet);
    this.syncHistory();
  }

  closeSheets(): void {
    this.#remove(() => true);
    this.syncHistory();
  }

  /** For when a screen goes. A dialog that is removed from the page does not say that it has closed. */
  closePanels(): void {
    this.#remove(({ sheet }) => !sheet);
  }

  /** For when the player picks a game: the sheets close for good, and an address still opening is given up. */
  closeSheetsAndCancelRoute(): void {
    this.#opening?.abort();
    this.#opening = undefined;
    this.#factories.clear();
    this.closeSheets();
  }

  /** Call when the screen's address may have changed. */
  syncHistory(): void {
    if (this.#opening || this.#isGoingBack) return;
    const entry = currentEntry();
    // The player has moved in the history, and its event is on the way.
    if (entry?.visit !== this.#visit) return;

    const ids = this.#layers.map(({ id }) => id);
    const firstClosed = entry.sheets.findIndex((id, index) => id !== ids[index]);
    if (firstClosed >= 0) {
      this.#isGoingBack = true;
      history.go(firstClosed - entry.sheets.length);
      return;
    }
    const address = this.#addressAt(entry.sheets.length);
    if (address !== location.hash) history.replaceState(entry, '', address);
    for (let depth = entry.sheets.length + 1; depth <= ids.length; depth++) {
      history.pushState({ visit: this.#visit, sheets: ids.slice(0, depth) }, '', this.#addressAt(depth));
      history.replaceState({ ...history.state, historyLength: history.length }, '');
    }
  }

  /** The address of the entry that has `depth` layers open. */
  #addressAt(depth: number): string {
    const named = this.#layers.slice(0, depth).findLast(({ sheet }) => sheet?.address);
    const screen = this.host.screen();
    const staysBare = location.hash === '' && !screen?.needsAddress;
    return named?.sheet?.address ?? (staysBare ? '' : (screen?.address ?? location.hash));
  }

  #onPopState(): void {
    const entry = currentEntry();
    const isOurOwnStep = this.#isGoingBack;
    this.#isGoingBack = false;
    if (entry?.visit !== this.#visit) {
      void this.#openAddress();
      return;
    }
    if (!isOurOwnStep) {
      this.#remove(({ id }) => !entry.sheets.includes(id));
      this.#reopenSheets(entry.sheets);
      // Forward passes over a layer that cannot be opened again, or the entries after it could never be reached.
      if (this.#layers.length < entry.sheets.length && history.length > (entry.historyLength ?? Infinity)) {
        history.forward();
        return;
      }
    }
    this.syncHistory();
  }

  /** If a sheet cannot be made again, `syncHistory` goes back past its entry. */
  #reopenSheets(ids: string[]): void {
    for (const id of ids.slice(this.#layers.length)) {
      const recreate = this.#factories.get(id);
      if (!recreate) return;
      void this.#add(id, recreate());
    }
  }

  async #openAddress(): Promise<void> {
    this.#opening?.abort();
    const opening = new AbortController();
    this.#opening = opening;
    this.#remove(() => true);

    const entry = currentEntry() ?? { visit: randomId(), sheets: [] };
    this.#visit = entry.visit;
    // Some chat apps escape a link's slashes.
    const hash = /^#%2f/i.test(location.hash) ? location.hash.replace(/%2f/gi, '/') : location.hash;
    history.replaceState(entry, '', hash);

    await this.host.open(hash, opening.signal);
    if (opening.signal.aborted) return;
    this.#reopenSheets(entry.sheets);
    this.#opening = undefined;
    this.syncHistory();
  }

  #add(id: string, sheet: RoutedSheet): Promise<void> {
    return new Promise((onClosed) => {
      const below = this.#layers.findLast((layer) => layer.sheet);
      const close = (): void => {
        sheet.hide();
        onClosed();
      };
      const layer: Layer = { id, sheet, close };
      this.#layers.push(layer);
      layer.shown = sheet.show(below?.shown);
      this.host.changed();
    });
  }

  #addPanel({ close, signal }: PanelOpenedEvent): void {
    const id = randomId();
    this.#layers.push({ id, close });
    this.syncHistory();
    // If Back closed it, the layer has gone already, and the history needs no change.
    signal.addEventListener('abort', () => {
      this.#layers = this.#layers.filter((layer) => layer.id !== id);
      this.syncHistory();
    });
  }

  /** The top one goes first, so that the focus returns step by step to where it was. */
  #remove(isClosing: (layer: Layer) => boolean): void {
    const closing = this.#layers.filter(isClosing).reverse();
    this.#layers = this.#layers.filter((layer) => !closing.includes(layer));
    for (const { close } of closing) close();
    this.host.changed();
  }
}
