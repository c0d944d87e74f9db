import { readItem, writeItem } from '../../../../app/storage/web-storage.ts';
import { searchEngine } from '../../engine/index.ts';
import { type Setup, start } from '../../rules/index.ts';
import { dateOfSetup } from './dates.ts';

const keyOf = (date: string): string => `target.${date}`;
const found = new Map<string, number>();

export function knownTarget(date: string): number | undefined {
  const stored = Number(readItem('localStorage', keyOf(date)));
  return found.get(date) ?? (stored > 0 ? stored : undefined);
}

/** What the hints score on a Daily's board. That takes a second or two, so a date's is kept. */
export async function findTarget(setup: Setup, signal?: AbortSignal): Promise<number> {
  const date = dateOfSetup(setup);
  const target = (date && knownTarget(date)) || (await searchEngine.ask('target', start(setup), signal));
  if (date) {
    found.set(date, target);
    writeItem('localStorage', keyOf(date), String(target));
  }
  return target;
}

export function shareOfTarget(score: number, target: number): string {
  return `${Math.floor((100 * score) / target)}%`;
}
