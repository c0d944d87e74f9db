import fc from 'fast-check';
import { roll } from '../../src/core/random.ts';
import {
  addMove,
  apply,
  createRecord,
  legalMoves,
  matchingMoves,
  start,
} from '../../src/games/turn/rules/index.ts';
import { locked } from '../../src/games/turn/rules/tile.ts';

/** Fixed, so that a failure repeats. */
export const SEEDED = { seed: 20261225, numRuns: 150 };

const seeds = fc.string({ maxLength: 12 });

export const setups = fc.oneof(
  fc.record({ mode: fc.constantFrom('levels', 'classic'), seed: seeds }),
  fc.record({
    mode: fc.constant('custom'),
    seed: seeds,
    rows: fc.integer({ min: 3, max: 16 }),
    columns: fc.integer({ min: 3, max: 16 }),
    faces: fc.integer({ min: 3, max: 6 }),
    locks: fc.integer({ min: 0, max: 9 }),
    action: fc.constantFrom('turn', 'swap'),
  }),
);

export const choices = fc.array(fc.nat(), { maxLength: 40, size: 'max' });

/** Plays one move per choice, mostly matching ones, and keeps every state and every move's events. */
export function playGame(setup, picks) {
  let record = createRecord(setup);
  const states = [start(setup)];
  const events = [];
  for (const pick of picks) {
    const state = states.at(-1);
    if (state.over) break;
    const matching = matchingMoves(state);
    const moves = pick % 5 === 0 || matching.length === 0 ? legalMoves(state) : matching;
    const move = moves[pick % moves.length];
    const outcome = apply(state, move);
    record = addMove(record, move);
    states.push(outcome.state);
    events.push(outcome.events);
  }
  return { record, states, events };
}

export const countUpTo = (length) => Array.from({ length }, (_, index) => index);

/** A game in which every move matches while one can. */
export const carefulGame = (setup, turns, offset = 0) => {
  const game = playGame(
    setup,
    countUpTo(turns).map((turn) => 5 * (turn + offset) + 1),
  );
  return { ...game, state: game.states.at(-1) };
};

const SUPPLIES = new Map();

/** The state with more new tiles fixed in advance than a short game can use. One in twenty is locked. */
export function supplied(state) {
  const tiles = (column) =>
    countUpTo(20_000).map((index) => {
      const face = roll(column, index, state.faces);
      return roll(~column, index, 20) === 0 ? locked(face) : face;
    });
  if (!SUPPLIES.has(state.faces)) SUPPLIES.set(state.faces, countUpTo(16).map(tiles));
  const { source } = state;
  return {
    ...state,
    source: { ...source, supply: SUPPLIES.get(state.faces) },
    dealt: source.columnKeys.map((key) => key % 1000),
  };
}

export const missesOf = (state) => legalMoves(state).filter((move) => !matchingMoves(state).includes(move));

const CELL_MARKS = [...'.'.repeat(40), ...'******oo##//\\\\^>v<uR'];
const RIM_MARKS = [...'------1123'];

function drawStage({ rows, columns, cells, rim, turns, locks, lockedPercent }) {
  const end = (offset) => `+${rim.slice(offset, offset + columns).join('')}+`;
  const lines = countUpTo(rows).map(
    (row) => rim[32 + row] + cells.slice(16 * row, 16 * row + columns).join('') + rim[48 + row],
  );
  return [`turns ${turns}`, `locks ${locks}`, `locked ${lockedPercent}`, end(0), ...lines, end(16)].join(
    '\n',
  );
}

function canStart(stage) {
  try {
    return Boolean(start({ mode: 'journey', stage, seed: '' }));
  } catch {
    return false;
  }
}

const marks = (from, length) => fc.array(fc.constantFrom(...from), { minLength: length, maxLength: length });

/** The texts of playable stages, with every kind of piece. */
export const stageTexts = fc
  .record({
    rows: fc.integer({ min: 3, max: 16 }),
    columns: fc.integer({ min: 3, max: 16 }),
    cells: marks(CELL_MARKS, 256),
    rim: marks(RIM_MARKS, 64),
    turns: fc.integer({ min: 5, max: 40 }),
    locks: fc.constantFrom(0, 0, 2, 9),
    lockedPercent: fc.constantFrom(0, 0, 20),
  })
  .map(drawStage)
  .filter(canStart);
