import type { App } from '../../../app/app.ts';
import { formatNumber, pluralise } from '../../../app/kit/format.ts';
import { ShareSheet } from '../../../app/kit/share-sheet.ts';
import { searchEngine } from '../engine/index.ts';
import type { TurnRecord } from '../rules/index.ts';
import { starsForWin } from '../rules/journey/stage.ts';
import { formatLink } from '../rules/link.ts';
import { isWon } from '../rules/modes.ts';
import type { ReplayedGame } from '../search/replayed-game.ts';
import { REPLAY_ADDRESS } from './routes.ts';
import { titleOf } from './titles.ts';

/** The address that holds a whole game. */
export function addressOfGame(record: TurnRecord): string {
  return `${REPLAY_ADDRESS}/${formatLink(record)}`;
}

function describeResult({ record, state }: ReplayedGame): string {
  const turns = pluralise(state.turns, 'turn');
  if (state.stage) {
    const name = ['Tileturn Journey', state.stage.name].filter(Boolean).join(' · ');
    if (!state.won) return `${name}: can you clear it?`;
    const stars = pluralise(starsForWin(state.stage, state.turns, record.assisted), 'star');
    return `${name}: ${stars} in ${turns}. Can you beat it?`;
  }
  const title = `Tileturn ${titleOf(record.setup)}`;
  if (state.mode === 'puzzle')
    return isWon(state) ? `${title}: solved in ${turns}.` : `${title}: can you solve it?`;
  return `${title}: ${formatNumber(state.score)} in ${turns}. Can you beat it?`;
}

export function shareGame(app: App, record: string): Promise<void> {
  return app.runWhenLoaded(searchEngine.ask('replayGame', record), (replayed) =>
    ShareSheet.open(app, {
      about: 'The link holds the whole game. Whoever opens it can watch it, take it over, or race it.',
      text: describeResult(replayed),
      address: addressOfGame(replayed.record),
    }),
  );
}
