// What a board keeps under its `persist` name. docs/reference/storage.md lists the items.
import { streamKey } from '../core/random.ts';
import { isObject } from './json-attribute.ts';
import { readItem, removeItem, writeItem } from './web-storage.ts';

type Results = Readonly<Partial<Record<string, number>>>;

/** Makes a text short enough to be part of a key. */
export const digest = (text: string): string => streamKey(text, '').toString(36);

/** Makes the check for an object whose values all pass `isValue`. */
export function isObjectOf<Value>(isValue: (value: unknown) => boolean) {
  return (value: unknown): value is Partial<Record<string, Value>> =>
    isObject(value) && Object.values(value).every(isValue);
}

const isResults = isObjectOf<number>(Number.isFinite);

/** With no name, or where storage is blocked or full, items last only as long as the board. */
export class BoardStorage {
  #name = '';
  readonly #unstored = new Map<string, string>();

  constructor(private readonly tag: string) {}

  get name(): string {
    return this.#name;
  }

  /** What was kept with no name moves to the new one, where it replaces nothing. */
  rename(name: string): void {
    const unnamed = this.#name ? undefined : { results: this.results, texts: [...this.#unstored] };
    this.#unstored.clear();
    this.#name = name;
    for (const [id, value = 0] of Object.entries(unnamed?.results ?? {})) this.raiseResult(id, value);
    for (const [item, text] of unnamed?.texts ?? []) if (!this.readText(item)) this.writeText(item, text);
  }

  readText(item: string): string | undefined {
    return this.#unstored.get(item) ?? (this.name ? readItem('localStorage', this.#keyOf(item)) : undefined);
  }

  writeText(item: string, text: string): void {
    // A busy tab reads from a copy that may be a second old. Writing that back would undo another tab's change.
    if (text === this.readText(item)) return;
    if (this.name && writeItem('localStorage', this.#keyOf(item), text)) this.#unstored.delete(item);
    else this.#unstored.set(item, text);
  }

  remove(item: string): void {
    this.#unstored.delete(item);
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
