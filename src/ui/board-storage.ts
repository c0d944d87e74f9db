// What a board keeps under its `persist` name. docs/reference/storage.md lists the items.
import { streamKey } from '../core/random.ts';
import { readItem, removeItem, writeItem } from './web-storage.ts';

type Results = Readonly<Partial<Record<string, number>>>;

/** Makes a text short enough to be part of a key. */
export const digest = (text: string): string => streamKey(text, '').toString(36);

export const isTextList = (value: unknown): value is string[] =>
  Array.isArray(value) && value.every((each) => typeof each === 'string');

const isResults = (value: unknown): value is Results =>
  typeof value === 'object' && value !== null && Object.values(value).every(Number.isFinite);

/** With no name, or where storage is blocked or full, items last only as long as the board. */
export class BoardStorage {
  name = '';
  readonly #unstored = new Map<string, string>();

  constructor(private readonly tag: string) {}

  readText(item: string): string | undefined {
    const key = this.#keyOf(item);
    return this.#unstored.get(key) ?? (this.name ? readItem('localStorage', key) : undefined);
  }

  writeText(item: string, text: string): void {
    // A busy tab reads from a copy that may be a second old. Writing that back would undo another tab's change.
    if (text === this.readText(item)) return;
    const key = this.#keyOf(item);
    if (this.name && writeItem('localStorage', key, text)) this.#unstored.delete(key);
    else this.#unstored.set(key, text);
  }

  remove(item: string): void {
    this.#unstored.delete(this.#keyOf(item));
    removeItem('localStorage', this.#keyOf(item));
  }

  /** Moves an item that cannot be used out of the way. A later release may be able to read it. */
  setAside(item: string): void {
    const text = this.readText(item) ?? '';
    this.remove(item);
    this.writeText(`unreadable-${item}-${digest(text)}`, text);
  }

  /** Reads an item of JSON. One that is damaged is set aside. */
  read<Value>(item: string, isValid: (value: unknown) => value is Value): Value | undefined {
    const text = this.readText(item);
    if (text === undefined) return undefined;
    try {
      const value: unknown = JSON.parse(text);
      if (isValid(value)) return value;
    } catch {
      // It is no more use than a value of the wrong shape.
    }
    this.setAside(item);
    return undefined;
  }

  write(item: string, value: unknown): void {
    this.writeText(item, JSON.stringify(value));
  }

  /** Figures that only ever rise, such as best scores and stars. */
  get results(): Results {
    return this.read('results', isResults) ?? {};
  }

  /** It reads them afresh, and so keeps those that another tab has added. */
  raiseResult(id: string, value: number): void {
    const { results } = this;
    if (value > (results[id] ?? -1)) this.write('results', { ...results, [id]: value });
  }

  /** The name comes last, since only it can hold a dot. */
  #keyOf(item: string): string {
    return `${this.tag}.${item}.${this.name}`;
  }
}
