import type { TurnChangeDetail } from '../index.ts';
import { matchingMoves, type State } from '../rules/index.ts';

const TEACHING_TURNS = 8;

/** The one line under the board: the rule at first, and later only what needs explaining. */
export function coachLine(state: State, change: TurnChangeDetail | undefined): string {
  if (state.over) return '';
  if (state.mode === 'blitz' && state.turns === 0) return 'You have 90 seconds, from your first turn.';
  if (state.action === 'swap') return 'Swap two neighbours to line up three alike.';
  if (matchingMoves(state).length === 0) return 'Nothing matches now. Spend a turn to set a match up.';
  if (state.turns > TEACHING_TURNS) return '';
  if (change?.cause === 'move' && change.events.some((event) => event.type === 'lock')) {
    return 'A miss locks tiles. Matches still clear them.';
  }
  return 'Tap a tile to turn it. Line up three alike.';
}
