import type { App } from '../../../../app/app.ts';
import { ShareSheet } from '../../../../app/kit/share-sheet.ts';
import { msg } from '../../../../app/text.ts';
import { translator } from '../../../../ui/phrases.ts';
import { appTranslation } from '../../../../ui/translation.ts';
import { searchEngine } from '../../engine/index.ts';
import { GAME } from '../../rules/modes.ts';
import { formatDailyResult } from '../../view/daily-result.ts';
import { STANDALONE_ENGLISH } from '../../view/standalone-english.ts';
import { formatRoute, formatSetupQuery } from '../routes.ts';
import { loadMedalScores } from './medals.ts';
import { type DailyResults, streakOf } from './results.ts';

export async function shareResult(app: App, results: DailyResults, date: string): Promise<void> {
  const result = results.get(date);
  if (!result) return;
  await app.runOrNotify(async () => {
    const { record, scores } = await searchEngine.ask('replayGame', result.save.record);
    const phrases = appTranslation().phrases(GAME, { ...STANDALONE_ENGLISH, locale: 'en' });
    const text = formatDailyResult(translator(phrases), {
      date,
      scores,
      medalScores: await loadMedalScores(record.setup),
      streak: result.onTheDay ? streakOf(results, date) : 0,
      assisted: result.assisted,
    });
    await ShareSheet.open(app, {
      about: msg('It gives no move away. The link opens the same board, unplayed.'),
      text,
      address: formatRoute({ mode: 'daily', link: formatSetupQuery({ seed: date }) }),
    });
  });
}
