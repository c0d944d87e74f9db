import type { Services } from '../../../../app/app.ts';
import { formatNumber } from '../../../../app/kit/format.ts';
import { ShareSheet, withTrace } from '../../../../app/kit/share-sheet.ts';
import { DAILY_TURNS } from '../../rules/modes.ts';
import { formatRoute } from '../routes.ts';
import { linkOf } from '../turn-app.ts';
import { type DailyResults, streakOf } from './results.ts';
import { findTarget, shareOfTarget } from './target.ts';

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

export async function shareResult(services: Services, results: DailyResults, date: string): Promise<void> {
  const result = results.get(date);
  if (!result) return;
  await withTrace(services, result.save.record, async ({ record, state, scores }) => {
    const target = await findTarget(record.setup);
    const streak = result.onTheDay ? streakOf(results, date) : 0;
    const figures = [
      formatNumber(state.score),
      `${shareOfTarget(state.score, target)} of the target`,
      streak > 1 && `streak ${streak}`,
      result.assisted && 'assisted',
    ];
    await new ShareSheet(services, {
      about: 'It gives no move away. The link opens the same board, unplayed.',
      text: [`Tileturn Daily ${date}`, figures.filter(Boolean).join(' · '), sparkline(scores, target)].join(
        '\n',
      ),
      hash: formatRoute({ mode: 'daily', link: linkOf({ seed: date }) }),
    }).open();
  });
}
