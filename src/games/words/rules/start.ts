import { formatPosition, parsePosition } from './cgp.ts';
import { SCORELESS_ROUNDS } from './ending.ts';
import { parseGcgText } from './gcg/file.ts';
import { EMPTY_BOARD } from './grid.ts';
import { prepareNextTurn } from './imported-game.ts';
import { parseLayout } from './layouts.ts';
import { fillRacks, tilesLeft } from './position.ts';
import { checkSetup, type SetupInput } from './setup.ts';
import { clubRulesOf, type Setup, type State } from './state.ts';
import { tileSetOf, tilesField } from './tile-sets/index.ts';
import { BLANK, shuffleIntoBag, without } from './tiles.ts';

function shuffle(tiles: string, setup: Setup): string {
  const first = tileSetOf(setup).parse(setup.bag ?? '', { others: BLANK }).tiles;
  return first + shuffleIntoBag('', without(tiles, first), setup.seed, 'bag');
}

function deal(setup: Setup): State {
  const { seed, players, rack: rackSize, layout, lexicon, returns } = setup;
  const set = tileSetOf(setup);
  const tiles = shuffle(set.all, setup);
  return {
    seed,
    players,
    rackSize,
    ...tilesField(set),
    lexicon,
    ...clubRulesOf(setup),
    layout: parseLayout(layout),
    board: EMPTY_BOARD,
    racks: players.map((_, seat) => set.sort(tiles.slice(seat * rackSize, (seat + 1) * rackSize))),
    bag: tiles.slice(players.length * rackSize),
    ...(returns && { returns }),
    scores: players.map(() => 0),
    resigned: players.map(() => false),
    toPlay: 0,
    turn: 0,
    scoreless: 0,
    log: [],
    over: false,
  };
}

/** A position in which the game has already ended is taken to have its final scores. */
function resume(setup: Setup, cgp: string): State {
  const position = parsePosition(cgp, tileSetOf(setup), setup.rack);
  const { board, scores, scoreless } = position;
  const { racks, bag } = fillRacks(position, shuffle(tilesLeft(position), setup), setup.rack);
  const [rack = '', ...otherRacks] = racks;
  const opening = formatPosition({ ...position, rack, otherRacks });
  const state = { ...deal({ ...setup, bag: '' }), board, scores, scoreless, racks, bag, opening };
  if (racks.includes('')) return { ...state, over: true, ending: 'out' };
  return scoreless >= SCORELESS_ROUNDS * racks.length ? { ...state, over: true, ending: 'scoreless' } : state;
}

function openImport(setup: Setup, gcg: string): State {
  const { opening, turns: script, nicks, headers, lastRacks } = parseGcgText(gcg, tileSetOf(setup)).gcg;
  const state = opening ? resume(setup, opening) : deal(setup);
  const held = state.racks.map((rack) => rack.length);
  return prepareNextTurn({ ...state, script, held, source: { nicks, headers, lastRacks } });
}

/** Deals a game. Throws an Error naming the bad field. */
export function start(input: SetupInput): State {
  const setup = checkSetup(input);
  if (setup.gcg) return openImport(setup, setup.gcg);
  return setup.cgp ? resume(setup, setup.cgp) : deal(setup);
}
