import type { StartInfo } from '../../../app/storage/save.ts';
import { isDate, shortDate } from '../../../ui/dates.ts';
import type { Setup } from '../rules/index.ts';
import { nameOfPuzzle } from '../search/puzzles/packs.ts';
import { dateOfSetup } from './daily/dates.ts';
import { stageOf } from './journey/progress.ts';
import { nameOfMode } from './modes.ts';

/** Such as `Levels`, `Daily · 25 Dec` or `Race · Cascades 7`. */
export function titleOf(setup: Setup, { side, rival }: Partial<StartInfo> = {}): string {
  if (side === 'takeover') return `Retry · ${titleOf(setup)}`;
  if (rival) return `Race · ${titleOf(setup)}`;
  if (side && setup.mode !== 'puzzle') return `Side game · ${titleOf(setup)}`;
  if (setup.stage) return stageOf(setup.stage).name ?? nameOfMode('journey');
  const date = dateOfSetup(setup);
  if (date) return `Daily · ${shortDate(date)}`;
  if (setup.mode === 'puzzle' && isDate(setup.seed)) return `Puzzle · ${shortDate(setup.seed)}`;
  return setup.mode === 'puzzle' ? nameOfPuzzle(setup.board) : nameOfMode(setup.mode ?? 'levels');
}
