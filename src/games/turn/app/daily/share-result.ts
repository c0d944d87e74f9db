import type { App } from '../../../../app/app.ts';
import { formatNumber } from '../../../../app/kit/format.ts';
import { ShareSheet } from '../../../../app/kit/share-sheet.ts';
import { searchEngine } from '../../engine/index.ts';
import { DAILY_TURNS } from '../../rules/modes.ts';
import { formatRoute, formatSetupQuery } from '../routes.ts';
import { type DailyResults, findTarget, percentOfTarget, streakOf } from './results.ts';

const BARS = '▁▂▃▄▅▆▇█';
const TURNS_PER_BAR = 3;

/** A bar for every three turns, full at the target's pace. It names no move. */
function sparkline(scores: readonly number[], target: number): string {
  const fullBar = (target * TURNS_PER_BAR) / DAILY_TURNS;
  const bars = Array.from({ length: Math.ceil((scores.length - 1) / TURNS_PER_BAR) }, (_, bar) => {
    const part = scores.slice(bar * TURNS_PER_BAR, (bar + 1) * TURNS_PER_BAR + 1);
    const points = Math.max(...part) - Math.min(...part);
    return BARS.charAt(Math.min(BARS.length - 1, Math.floor((points / fullBar) * BARS.length)));
  });
  return bars.join('');
}

export async function shareResult(app: App, results: DailyResults, date: string): Promise<void> {
  const result = results.get(date);
  if (!result) return;
  await app.runOrNotify(async () => {
    const { record, state, scores } = await searchEngine.ask('replayGame', result.save.record);
    const target = await findTarget(record.setup);
    const streak = result.onTheDay ? streakOf(results, date) : 0;
    const figures = [
      formatNumber(state.score),
      `${percentOfTarget(state.score, target)} of the target`,
      streak > 1 && `streak ${streak}`,
      result.assisted && 'assisted',
    ];
    const lines = [`Tileturn Daily ${date}`, figures.filter(Boolean).join(' · '), sparkline(scores, target)];
    await ShareSheet.open(app, {
      about: 'It gives no move away. The link opens the same board, unplayed.',
      text: lines.join('\n'),
      address: formatRoute({ mode: 'daily', link: formatSetupQuery({ seed: date }) }),
    });
  });
}
