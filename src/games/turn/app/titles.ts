import type { StartInfo } from '../../../app/storage/save.ts';
import { msg } from '../../../app/text.ts';
import { isDate, shortDate } from '../../../ui/dates.ts';
import type { Setup } from '../rules/index.ts';
import { dateOfSetup } from './daily/dates.ts';
import { textsOfStage, titleOfPuzzle } from './data-texts.ts';
import { nameOfMode } from './modes.ts';

/** Such as `Levels`, `Daily · 25 Dec` or `Race · Cascades 7`. */
export function titleOf(setup: Setup, { side, rival }: Partial<StartInfo> = {}): string {
  if (side === 'takeover')
    return `${msg('Retry', { id: 'title-retry', desc: 'A noun, for a game played on from an earlier move.' })} · ${titleOf(setup)}`;
  if (rival)
    return `${msg('Race', { id: 'title-race', desc: 'A noun, for a game against a rival’s score.' })} · ${titleOf(setup)}`;
  if (side && setup.mode !== 'puzzle') return `${msg('Side game')} · ${titleOf(setup)}`;
  if (setup.stage) return textsOfStage(setup.stage).name ?? nameOfMode('journey');
  const date = dateOfSetup(setup);
  if (date) return `${nameOfMode('daily')} · ${shortDate(date)}`;
  if (setup.mode === 'puzzle' && isDate(setup.seed))
    return `${nameOfMode('puzzle')} · ${shortDate(setup.seed)}`;
  return setup.mode === 'puzzle' ? titleOfPuzzle(setup.board) : nameOfMode(setup.mode ?? 'levels');
}
