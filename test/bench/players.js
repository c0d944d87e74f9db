// `turn` is the bundle of `bundle-entry.js`.

export const mean = (numbers) => numbers.reduce((sum, number) => sum + number, 0) / numbers.length;

export function dailyDates(count) {
  return Array.from({ length: count }, (_, day) =>
    new Date(Date.UTC(2027, 0, 1 + day)).toISOString().slice(0, 10),
  );
}

/** Plays random matching moves by the plain rules, and returns the last state. Each `player` chooses differently. */
export function playAnyMatch(turn, first, player, turns = Infinity) {
  const key = turn.streamKey(`${player} ${turn.formatBoard(first)}`, 'any match');
  let state = first;
  while (!state.over && state.turns < turns) {
    const matching = turn.matchingMoves(state);
    const moves = matching.length > 0 ? matching : turn.legalMoves(state);
    state = turn.apply(state, moves[turn.roll(key, state.turns, moves.length)]).state;
  }
  return state;
}

/** Follows every hint to the end of a game that has one, and returns the last state. */
export function playHints(turn, first) {
  let state = first;
  while (!state.over) state = turn.apply(state, turn.finish(turn.planMove(state)).move).state;
  return state;
}
