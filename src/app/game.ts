// All that the shell knows of a game. docs/internals/adding-a-game.md walks through it.
// The language can change, so a text in an object that lasts is a getter: `get name() { return msg('Daily'); }`.
import type { GenericSchema } from 'valibot';
import type { Route, ScreenAddress } from './router.ts';
import type { Save, SaveFormat, StartInfo } from './storage/save.ts';

/** The part of a game that is in the first download. It should be small, and load the rest on demand. */
export interface Game extends SaveFormat {
  readonly name: string;
  /** The addresses under `#/<id>` that it opens. */
  readonly routes: readonly Route[];
  /** Shows the game played last, or a new one. It shows nothing once `signal` has aborted. */
  open(signal: AbortSignal): Promise<void>;
  loadListing(): Promise<GameListing>;
  /** Called once the first screen is up, whichever game that is. */
  startInBackground?(): void;
}

/** The element that fills the page while a game is played. */
export interface GameScreen extends HTMLElement, ScreenAddress {
  readonly gameId: string;
  /** What takes the keyboard's focus. */
  readonly board: HTMLElement;
  readonly updateComplete: Promise<unknown>;
  /** Its buttons for the menu. */
  loadMenu?(): Promise<unknown>;
  /** Called before a sheet covers it or another address is opened, to stop any clock. */
  pause?(): Promise<unknown>;
}

/** How a game appears in the shell's own sheets: Play, Your games, Backup and Embed. */
export interface GameListing {
  readonly modes: readonly GameMode[];
  /** Its part of the Play sheet. Here and below, `saves` are this game's own, the latest first. */
  loadModeList(saves: Save[]): Promise<unknown>;
  /** A row that leads the Play sheet, above every game's part. */
  renderFeaturedMode?(saves: Save[]): unknown;
  resume(save: Save): Promise<void>;
  /** Shows a finished game. */
  review(save: Save): Promise<void>;
  loadThumbnails(): Promise<ThumbnailRenderer>;
  statistics(saves: Save[]): Statistics;
  /** Makes a save by replaying a record from a backup, or rejects with what is wrong with it. */
  checkRecord(record: string, startInfo: StartInfo, signal: AbortSignal): Promise<Save>;
  readonly attachments?: readonly BackupAttachments[];
  readonly importer?: FileImporter;
  readonly embed?: EmbedOptions;
  /** Gives nothing unless the player is signed in. */
  loadOnlineGames?(): Promise<OnlineGames | undefined>;
  /** Fetches whatever else it may need, since an update is about to replace this version's files. */
  preload?(): void;
}

export interface GameMode {
  /** As in a save's `mode`. */
  readonly id: string;
  readonly name: string;
  /** The mode in one line. */
  readonly about: string;
}

/** Renders a save as a `<button>` that calls `open`. `signal` aborts when the button is no longer shown. */
export type ThumbnailRenderer = (save: Save, open: () => unknown, signal: AbortSignal) => unknown;

export interface Statistics {
  /** The saves that count towards the totals of games and turns. */
  counted: Save[];
  /** Further headline figures. */
  figures?: [label: string, value: number][];
  /** The score table. Only a mode's `ranked` saves set its average and its best. */
  rows?: { name: string; played: number; ranked: Save[] }[];
}

/** What a game keeps in a backup besides its saves, such as word lists. */
export interface BackupAttachments<Item = unknown> {
  /** The backup's field that lists them. */
  readonly key: string;
  /** Such as `2 word lists`. It joins a list, as in "Exported 3 games and 2 word lists." */
  describeCount(count: number): string;
  /** Why one was refused, such as `Word list 2: It is empty.` `number` is its place in the backup, from 1. */
  describeRefusal(number: number, cause: string): string;
  /** A sentence for an export whose `list` was not complete. */
  describeMissing?(): string;
  readonly schema: GenericSchema<unknown, Item>;
  /** They are not complete if some could not be read. `notes` are sentences on any that were left out. */
  list(): Promise<{ items: Item[]; isComplete: boolean; notes?: string[] }>;
  /** Rejects with what is wrong with one. Otherwise it resolves to the function that stores it. */
  check(item: Item, signal: AbortSignal): Promise<() => Promise<void>>;
}

/** Opens a kind of file that another app has handed over. The manifest must list its extension too. */
export interface FileImporter {
  /** What such a file is, as in "A game of Words". */
  readonly description: string;
  /** Whether a file that begins with this text is one. */
  recognises(start: string): boolean;
  /** Claims a file whose content nothing recognises, so that `open` can say what is wrong with it. */
  readonly fileName: RegExp;
  /** Shows a sheet that imports it. It resolves without waiting for the player. */
  open(file: File): Promise<void>;
}

/** Attributes by name. An empty text is a boolean attribute, and one that is undefined is left out. */
export type EmbedAttributes = Record<string, string | number | undefined>;

/** A game's part of the Embed sheet, which writes the tags `<id-board>` and `<id-hud>`. */
export interface EmbedOptions<Choices = unknown> {
  readonly initialChoices: Choices;
  /** The label of the switch that adds the HUD. */
  readonly hudLabel: string;
  /** Whether a seed can give every visitor the same board in this mode. */
  takesSeed(mode: string): boolean;
  renderFields(mode: string, choices: Choices, choose: (choices: Choices) => void): unknown;
  attributes(mode: string, choices: Choices): { board: EmbedAttributes; hud?: EmbedAttributes };
  /** Registers the tags for the preview, if the listing has not. */
  loadElements?(): Promise<unknown>;
  /** Gives the preview's board whatever the published one has and the app's lacks. */
  preparePreview?(board: Element): void;
}

/** The player's games on the server, for Your games. */
export interface OnlineGames {
  /** Fires `change` when they do. */
  readonly changes: EventTarget;
  /** Gives undefined if there are none to show. */
  render(withFinished: boolean): unknown;
  /** Opens the sheet where the player can add a device. */
  openAccount(): Promise<unknown>;
  readonly statistics?: OnlineStatistics;
}

/** A line of the score table. `points` is the sum of the `finished` games that set the average. */
export interface ScoreRow {
  name: string;
  played: number;
  finished: number;
  points: number;
  best: number;
}

/** What the player's finished online games add to the statistics. It fires `change` when that does. */
export interface OnlineStatistics extends EventTarget {
  /** As last known. It gives nothing if there are no such games. */
  read(): { turns: number; figures: Statistics['figures']; row: ScoreRow } | undefined;
  /** Asks the server again. */
  refresh(): void;
}
