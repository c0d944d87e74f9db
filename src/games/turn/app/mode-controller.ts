import type { Dressing } from './dressing.ts';

export interface Notes extends Omit<Dressing, 'ending'> {
  /** What the end-of-game card says. */
  verdict?: unknown;
  /** The card's main button. */
  lead?: { label: string; run(): unknown; replacesShare?: boolean };
}

/** Follows one game, and says what the game screen should add to it now. */
export interface Companion {
  notes(): Notes;
}

/** For a search whose answer is only an extra: if it is cancelled or cannot run, the screen does without. */
export function whenFound<Found>(search: Promise<Found>, use: (found: Found) => void): void {
  search.then(use, () => {});
}
