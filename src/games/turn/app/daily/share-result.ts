import type { App } from '../../../../app/app.ts';
import { capitalised, formatNumber } from '../../../../app/kit/format.ts';
import { ShareSheet } from '../../../../app/kit/share-sheet.ts';
import { searchEngine } from '../../engine/index.ts';
import type { Medal } from '../../rules/medals.ts';
import { medalFor } from '../../rules/medals.ts';
import { DAILY_TURNS } from '../../rules/modes.ts';
import { formatRoute, formatSetupQuery } from '../routes.ts';
import { loadMedalScores } from './medals.ts';
import { type DailyResults, streakOf } from './results.ts';

/** A message cannot hold the drawn ones. */
const MEDAL_EMOJI: Record<Medal, string> = { bronze: '🥉', silver: '🥈', gold: '🥇' };
const BARS = '▁▂▃▄▅▆▇█';
const TURNS_PER_BAR = 3;

/** A bar for every three turns, full at gold's pace. It names no move. */
function sparkline(scores: readonly number[], gold: number): string {
  const fullBar = (gold * TURNS_PER_BAR) / DAILY_TURNS;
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
    const medalScores = await loadMedalScores(record.setup);
    const medal = medalFor(state.score, medalScores);
    const streak = result.onTheDay ? streakOf(results, date) : 0;
    const figures = [
      medal && `${MEDAL_EMOJI[medal]} ${capitalised(medal)}`,
      formatNumber(state.score),
      streak > 1 && `streak ${streak}`,
      result.assisted && 'assisted',
    ];
    const lines = [
      `Tileturn Daily ${date}`,
      figures.filter(Boolean).join(' · '),
      sparkline(scores, medalScores.gold),
    ];
    await ShareSheet.open(app, {
      about: 'It gives no move away. The link opens the same board, unplayed.',
      text: lines.join('\n'),
      address: formatRoute({ mode: 'daily', link: formatSetupQuery({ seed: date }) }),
    });
  });
}
