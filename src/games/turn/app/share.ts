import type { App } from '../../../app/app.ts';
import { ShareSheet } from '../../../app/kit/share-sheet.ts';
import { msg, plural, str } from '../../../app/text.ts';
import { searchEngine } from '../engine/index.ts';
import type { TurnRecord } from '../rules/index.ts';
import { starsForWin } from '../rules/journey/stage.ts';
import { formatLink } from '../rules/link.ts';
import { isWon } from '../rules/modes.ts';
import type { ReplayedGame } from '../search/replayed-game.ts';
import { formatStars } from './counts.ts';
import { textsOfStage } from './data-texts.ts';
import { nameOfMode } from './modes.ts';
import { REPLAY_ADDRESS } from './routes.ts';
import { titleOf } from './titles.ts';

/** The address that holds a whole game. */
export function addressOfGame(record: TurnRecord): string {
  return `${REPLAY_ADDRESS}/${formatLink(record)}`;
}

function describeResult({ record, state }: ReplayedGame): string {
  const { setup, assisted } = record;
  const count = state.turns;
  if (state.stage && setup.stage) {
    const title = [`Tileturn ${nameOfMode('journey')}`, textsOfStage(setup.stage).name]
      .filter(Boolean)
      .join(' · ');
    if (!state.won) return msg(str`${title}: can you clear it?`);
    const stars = formatStars(starsForWin(state.stage, count, assisted));
    return plural(
      msg(
        '{title}: {stars} in {count} turn. Can you beat it? | {title}: {stars} in {count} turns. Can you beat it?',
        { desc: '{stars} is such as "2 stars".' },
      ),
      { title, stars, count },
    );
  }
  const title = `Tileturn ${titleOf(setup)}`;
  if (state.mode !== 'puzzle')
    return plural(
      msg(
        '{title}: {score} in {count} turn. Can you beat it? | {title}: {score} in {count} turns. Can you beat it?',
      ),
      { title, score: state.score, count },
    );
  if (!isWon(state)) return msg(str`${title}: can you solve it?`);
  return plural(msg('{title}: solved in {count} turn. | {title}: solved in {count} turns.'), {
    title,
    count,
  });
}

export function shareGame(app: App, record: string): Promise<void> {
  return app.runWhenLoaded(searchEngine.ask('replayGame', record), (replayed) =>
    ShareSheet.open(app, {
      about: msg('The link holds the whole game. Whoever opens it can watch it, take it over, or race it.'),
      text: describeResult(replayed),
      address: addressOfGame(replayed.record),
    }),
  );
}
