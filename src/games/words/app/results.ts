// A game in words.

import { capitalised } from '../../../app/kit/widgets.ts';
import { type State, winners } from '../rules/index.ts';
import { playerNames } from '../workshop.ts';
import { soloSeat } from './save.ts';

/** Such as `Your turn`, `Ada to play` or `Computer won`. */
export function standingOf(state: State): string {
  const names = playerNames(state.players);
  if (!state.over) return state.toPlay === soloSeat(state) ? 'Your turn' : `${names[state.toPlay]} to play`;
  const [winner, other] = winners(state);
  if (winner === undefined) return 'Unfinished';
  return other === undefined ? `${names[winner]} won` : 'A draw';
}

/** In the order of the seats, such as `312 – 287`. */
export function scoresOf({ scores }: Pick<State, 'scores'>): string {
  return scores.map((score) => String(score).replace('-', '−')).join(' – ');
}

/** Such as `You v Hard` or `Ada, Bo, Easy`. */
export function playersOf({ players }: Pick<State, 'players'>): string {
  const names = playerNames(players);
  return players
    .map(({ name, level }, seat) => (level && !name ? capitalised(level) : names[seat]))
    .join(players.length > 2 ? ', ' : ' v ');
}
