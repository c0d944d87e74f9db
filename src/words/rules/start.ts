import { mixIn } from './bag.ts';
import { EMPTY_BOARD } from './grid.ts';
import { parseLayout } from './layouts.ts';
import { checkSetup, type SetupInput } from './setup.ts';
import type { State } from './state.ts';
import { sortTiles, TILE_SET, without } from './tiles.ts';

/** Deals a game. Throws an Error naming the bad field. */
export function start(input: SetupInput): State {
  const { seed, players, rack: rackSize, layout, lexicon, bag: first = '' } = checkSetup(input);
  const tiles = first + mixIn('', without(TILE_SET, first), seed, 'bag');
  return {
    seed,
    players,
    rackSize,
    lexicon,
    layout: parseLayout(layout),
    board: EMPTY_BOARD,
    racks: players.map((_, seat) => sortTiles(tiles.slice(seat * rackSize, (seat + 1) * rackSize))),
    bag: tiles.slice(players.length * rackSize),
    scores: players.map(() => 0),
    resigned: players.map(() => false),
    toPlay: 0,
    turn: 0,
    scoreless: 0,
    log: [],
    over: false,
  };
}
