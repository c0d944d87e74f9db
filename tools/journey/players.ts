// The simulated players of Journey. Each sees only what a person sees: the board and the next tiles.
import { roll, streamKey } from '../../src/core/random.ts';
import { formatCell } from '../../src/games/turn/rules/grid.ts';
import { apply, legalMoves, matchingMoves, type State, start } from '../../src/games/turn/rules/index.ts';
import { launch } from '../../src/games/turn/rules/journey/flights.ts';
import { GEAR, isMirror, type Stage } from '../../src/games/turn/rules/journey/stage.ts';
import { matchedCells } from '../../src/games/turn/rules/matches.ts';
import { moved } from '../../src/games/turn/rules/moves.ts';
import { isLocked } from '../../src/games/turn/rules/tile.ts';
import { hint } from '../../src/games/turn/search/hint.ts';
import { StageBoard, UNKNOWN } from '../../src/games/turn/search/journey/board.ts';
import { ShotFinder, turnsToFinish } from '../../src/games/turn/search/journey/shots.ts';

/** Gives the moves that the player likes equally. One of them is then drawn. */
export type Player = (state: State) => string[];

export const anyMatch: Player = (state) => {
  const matches = matchingMoves(state);
  return matches.length > 0 ? matches : legalMoves(state);
};

function withMost(places: number[], worthOf: (place: number) => number): { places: number[]; worth: number } {
  const worths = places.map(worthOf);
  const worth = Math.max(0, ...worths);
  return { places: places.filter((_, index) => worths[index] === worth), worth };
}

/**
 * Takes the match that hits the most goals now. If none hits any, it flips a mirror where that opens a hit, and
 * otherwise takes any match. With no match, it makes the miss that opens the most hits.
 */
export const aiming: Player = (state) => {
  const { stage } = state;
  if (!stage) throw new Error('Only a stage has goals to aim at.');
  const visible = new StageBoard(state, stage);
  const prepared = new StageBoard(state, stage);
  const trial = new StageBoard(state, stage);

  function bestMatches(board: StageBoard): { places: number[]; worth: number } {
    const matches = board.places.filter((place) => board.wouldMatch(place));
    return withMost(matches, (place) => {
      trial.copyFrom(board);
      trial.play(place, UNKNOWN);
      return board.goalsLeft - trial.goalsLeft;
    });
  }

  const names = (places: number[]): string[] =>
    places.map((place) => formatCell(state, visible.places.indexOf(place)));
  const now = bestMatches(visible);
  if (now.worth > 0) return names(now.places);

  const mayMiss = now.places.length === 0;
  const preparations = visible.places.filter(
    (place) => isMirror(visible.pieces[place]) || (mayMiss && !isLocked(visible.tileAt(place))),
  );
  const next = withMost(preparations, (place) => {
    prepared.copyFrom(visible);
    prepared.play(place, UNKNOWN);
    return bestMatches(prepared).worth;
  });
  return names(next.worth > 0 || mayMiss ? next.places : now.places);
};

/** A flip doubles the cost of a one-turn shot, so it must more than double the gain. */
const FLIP_ADVANTAGE = 2;

/** What the first wave of a tap gains, in the units of `ShotFinder`. */
function firstWaveGain(state: State, stage: Stage, cell: number): number {
  const tapped = { ...state, tiles: moved(state, [cell]).tiles };
  const after = launch(tapped, stage, matchedCells(tapped), 1).state;
  return (
    turnsToFinish(new StageBoard(state, stage)) - turnsToFinish(new StageBoard(after, after.stage ?? stage))
  );
}

/**
 * Stands in for a person, who sets shots up but foresees no cascade. It takes the best shot or matching gear, unless
 * flipping a mirror opens a clearly better shot. With nothing to aim at, it takes any match.
 */
export const careful: Player = (state) => {
  const { stage } = state;
  if (!stage) throw new Error('Only a stage has goals to aim at.');
  const board = new StageBoard(state, stage);
  const shots = new ShotFinder(board);
  const cellOf = (place: number): number => board.places.indexOf(place);

  shots.rateMoves();
  const taps = withMost([...board.places], (place) => {
    // A gear turns several tiles at once, which no shot allows for.
    const isMatchingGear = board.pieces[place] === GEAR && board.wouldMatch(place);
    return isMatchingGear ? firstWaveGain(state, stage, cellOf(place)) : (shots.rates[place] ?? 0);
  });
  const mirrors = board.places.filter((place) => isMirror(board.pieces[place]));
  const flips = withMost(mirrors, (place) => {
    board.play(place, UNKNOWN);
    const rate = shots.rates[shots.rateMoves()] ?? 0;
    board.play(place, UNKNOWN);
    return rate;
  });

  const best = flips.worth > FLIP_ADVANTAGE * taps.worth ? flips : taps;
  return best.worth > 0 ? best.places.map((place) => formatCell(state, cellOf(place))) : anyMatch(state);
};

export const hinted: Player = (state) => [hint(state)?.move ?? ''];

/** For each seed, the turns that a player takes to win, or `Infinity` for a loss. */
export function playStage(stage: string, player: Player, seeds: number): number[] {
  return Array.from({ length: seeds }, (_, index) => {
    const seed = `tuning ${index}`;
    const key = streamKey(seed, 'player');
    let state = start({ mode: 'journey', stage, seed });
    while (!state.over) {
      const moves = player(state);
      const outcome = apply(state, moves[roll(key, state.turns, moves.length)] ?? '');
      if (!outcome.ok) throw new Error(outcome.reason);
      state = outcome.state;
    }
    return state.won ? state.turns : Infinity;
  });
}

/** The percentage of games that were won within `turns`. */
export function winRate(games: readonly number[], turns = Number.MAX_VALUE): number {
  return (100 * games.filter((taken) => taken <= turns).length) / games.length;
}
