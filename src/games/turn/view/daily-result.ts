// A Daily's result as a message, which gives no move away.
import { type Medal, type MedalScores, medalFor } from '../rules/medals.ts';
import { DAILY_TURNS } from '../rules/modes.ts';
import type { Say } from './english.ts';
import type { StandalonePhraseKey } from './standalone-english.ts';

interface SharedResult {
  date: string;
  /** The score at the start, and after each turn. */
  scores: readonly number[];
  medalScores: MedalScores;
  streak: number;
  assisted: boolean;
}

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

export function formatDailyResult(
  say: Say<StandalonePhraseKey>,
  { date, scores, medalScores, streak, assisted }: SharedResult,
): string {
  const score = scores.at(-1) ?? 0;
  const medal = medalFor(score, medalScores);
  const figures = [
    medal && `${MEDAL_EMOJI[medal]} ${say(medal)}`,
    say('sharedScore', { score }),
    streak > 1 && say('sharedStreak', { count: streak }),
    assisted && say('sharedAssisted'),
  ];
  return [
    say('sharedTitle', { date }),
    figures.filter(Boolean).join(' · '),
    sparkline(scores, medalScores.gold),
  ].join('\n');
}
