import fc from 'fast-check';
import { ACROSS, along, DOWN, EMPTY, formatCell } from '../../src/games/words/rules/grid.ts';
import { addMove, apply, createRecord, start } from '../../src/games/words/rules/index.ts';
import { LAYOUTS } from '../../src/games/words/rules/layouts.ts';
import { SET_NAMES, tileSetOf } from '../../src/games/words/rules/tile-sets/index.ts';
import { toRackTiles } from '../../src/games/words/rules/tiles.ts';

export const allTiles = ({ tiles, board, racks, bag }) =>
  tileSetOf({ tiles }).sort(toRackTiles(board) + racks.join('') + bag);

export const ENGLISH_TILES = tileSetOf({}).all;

const tableOf = (labels, count) =>
  labels.map((label, index) => `${label},${count},${1 + (index % 9)}`).join('\n');

/** Sets that a player might load: without capitals, with Turkish's two I's, and with as many letters as a set may have. */
export const OWN_SETS = {
  hebrew: tableOf([...'אבגדהוזחטיכלמנסעפצקרשת'], 4),
  turkish: tableOf([...'ABCÇDEFGĞHIİJKLMNOÖPRSŞTUÜVYZ'], 3),
  largest: tableOf([...'ABCDEFGHIJKLMNOPQRSTUVWXYZАБВГДЕЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ', 'DZS', '𐐀'], 2),
};

/** Every built-in set and every one of `OWN_SETS`, as `[name, tiles]`. */
export const ALL_SETS = [...SET_NAMES.map((name) => [name, name]), ...Object.entries(OWN_SETS)];

/** Plays moves that must be legal. */
export function after(first, ...moves) {
  return moves.reduce((state, move) => {
    const outcome = apply(state, move);
    if (!outcome.ok) throw new Error(`${move}: ${outcome.reason}`);
    return outcome.state;
  }, first);
}

/** The state at the start of a record, and after each of its moves. */
export function statesOf({ setup, moves }) {
  const states = [start(setup)];
  for (const move of moves) states.push(after(states.at(-1), move));
  return states;
}

export const setups = fc.record({
  seed: fc.nat().map(String),
  players: fc.array(fc.constantFrom('you', 'computer:hard', 'Zoë', 'Ann Lee'), {
    minLength: 2,
    maxLength: 4,
  }),
  rack: fc.constantFrom(7, 8),
  layout: fc.constantFrom(...Object.keys(LAYOUTS), `m${'_x_dT_'.repeat(37)}Fm`),
});

/** Enough of them to empty the bag, more often than not. */
export const choices = fc.array(fc.noBias(fc.nat()), { maxLength: 160, size: 'max' });

/** Tiles from the rack, laid from beside a tile or on the start, whatever they spell and wherever they end. */
export function somePlay({ tiles, board, layout, racks, toPlay }, pick) {
  const set = tileSetOf({ tiles });
  const direction = pick % 2 ? ACROSS : DOWN;
  const down = [...board].flatMap((letter, cell) => (letter === EMPTY ? [] : [cell]));
  const anchor = down.length > 0 ? down[(pick >> 1) % down.length] : layout.indexOf('m');
  const first = along(anchor, direction, -((pick >> 8) % 3)) ?? anchor;
  let word = '';
  for (const tile of racks[toPlay].slice(0, 1 + ((pick >> 11) % 8))) {
    while ((board[along(first, direction, word.length)] ?? EMPTY) !== EMPTY) word += EMPTY;
    word += tile === '?' ? set.letters.at(-1 - (pick % 22)).toLowerCase() : tile;
  }
  return `${formatCell(first, direction)} ${set.format(word)}`;
}

/** A move of any kind, which may well be illegal. */
function someMove(state, pick) {
  const kind = (pick >> 15) % 200;
  if (kind === 0) return pick % 2 ? 'resign' : `resign ${1 + ((pick >> 1) % 4)}`;
  if (kind < 15) return '-';
  if (kind < 30) return `-${tileSetOf(state).format(state.racks[state.toPlay].slice(pick % 7))}`;
  if (kind < 36) return ['-QQ', '8H ZZZ', 'A1 ..', '--', '', '8H'][pick % 6];
  return somePlay(state, pick);
}

/** Tries a move for each pick, and shows `watch` each attempt. */
export function playGame(setup, picks, watch = () => {}) {
  let record = createRecord(setup);
  let state = start(setup);
  for (const pick of picks) {
    if (state.over) break;
    const outcome = apply(state, someMove(state, pick));
    watch(state, outcome);
    if (!outcome.ok) continue;
    record = addMove(record, outcome.move);
    state = outcome.state;
  }
  return { record, state };
}
