// Checks a view that comes from outside, and copies it, since its owner may change it or add fields of its own.
import { quote } from '../../../core/messages.ts';
import { CELLS } from '../rules/grid.ts';
import { parseLayout } from '../rules/layouts.ts';
import { parseStart } from '../rules/parse-move.ts';
import { checkPlayers } from '../rules/players.ts';
import type { Ending, Placed, Turn, View } from '../rules/state.ts';
import { asRacked, sortTiles, TILE_SET, without } from '../rules/tiles.ts';
import { startOf } from '../view/speech.ts';

/** A view as it may be sent: `unseen` follows from the board and the rack. */
export type RemoteView = Omit<View, 'unseen'> & { readonly unseen?: string };

/** Gives the value, or throws an Error that calls it by its name. */
type Reader<Value> = (value: unknown, name: string) => Value;

const ENDINGS: Ending[] = ['out', 'scoreless', 'resigned', 'recorded', 'unfinished'];
const TURN_TYPES: Turn['type'][] = [
  'play',
  'pass',
  'exchange',
  'resign',
  'leftovers',
  'withdrawn',
  'challenge',
  'time',
];

function reader<Value>(wanted: string, fits: (value: unknown) => boolean): Reader<Value> {
  return (value, name) => {
    if (!fits(value)) throw new Error(`${name} must be ${wanted}, not ${quote(value)}.`);
    return value as Value;
  };
}

const matching = (wanted: string, pattern: RegExp): Reader<string> =>
  reader(wanted, (value) => typeof value === 'string' && pattern.test(value));
const oneOf = <Value>(values: Value[]): Reader<Value> =>
  reader(`one of ${values.join(', ')}`, (value) => values.includes(value as Value));
const below = (limit: number): Reader<number> =>
  reader(
    `a number from 0 to ${limit - 1}`,
    (value) => Number.isInteger(value) && Number(value) >= 0 && Number(value) < limit,
  );

const text = reader<string>('text', (value) => typeof value === 'string');
const whole = reader<number>('a whole number', Number.isInteger);
const flag = reader<boolean>('true or false', (value) => typeof value === 'boolean');
const list = reader<unknown[]>('a list', Array.isArray);
const object = reader<Record<string, unknown>>(
  'an object',
  (value) => typeof value === 'object' && value !== null && !Array.isArray(value),
);

function optional<Value>(read: Reader<Value>): Reader<Value | undefined> {
  return (value, name) => (value == null ? undefined : read(value, name));
}

function listOf<Value>(read: Reader<Value>, length?: number): Reader<Value[]> {
  return (value, name) => {
    const items = list(value, name);
    if (length !== undefined && items.length !== length)
      throw new Error(`${name} must list ${length}, not ${items.length}.`);
    return Array.from(items, (item, index) => read(item, `${name}[${index}]`));
  };
}

function readPlaced(value: unknown, name: string): Placed {
  const { cell, letter } = object(value, name);
  return {
    cell: below(CELLS)(cell, `${name}.cell`),
    letter: matching('a letter', /^[a-z]$/i)(letter, `${name}.letter`),
  };
}

function readTurn(value: unknown, name: string, seats: number): Turn {
  const given = object(value, name);
  const field = <Value>(key: keyof Turn, read: Reader<Value>): Value => read(given[key], `${name}.${key}`);
  const note = field('note', optional(text));
  const turn = {
    type: field('type', oneOf(TURN_TYPES)),
    seat: field('seat', below(seats)),
    move: field('move', text),
    rack: field('rack', text),
    tiles: field('tiles', listOf(readPlaced)),
    words: field('words', listOf(text)),
    score: field('score', whole),
    total: field('total', whole),
    ...(note && { note }),
    ...(field('timedOut', optional(flag)) && { timedOut: true }),
  };
  if (turn.type === 'play') parseStart(startOf(turn));
  return turn;
}

/** Throws an Error naming the first field that is wrong. Equal views give the same JSON. */
export function readView(value: unknown): View {
  const given = object(value, 'A view');
  if ('racks' in given) throw new Error('It is a state, with every rack in it. Use viewFor(state, seat).');
  const field = <Value>(key: keyof View, read: Reader<Value>): Value => read(given[key], key);
  const players = checkPlayers(field('players', list));
  const seats = players.length;
  const rackSize = field('rackSize', oneOf([7, 8]));
  const board = field('board', matching(`${CELLS} letters or dots`, new RegExp(`^[a-zA-Z.]{${CELLS}}$`)));
  const rack = field(
    'rack',
    matching(`up to ${rackSize} of A to Z and ?`, new RegExp(`^[A-Z?]{0,${rackSize}}$`)),
  );
  const line: Reader<Turn> = (turn, name) => readTurn(turn, name, seats);
  return {
    players,
    rackSize,
    lexicon: field('lexicon', text),
    layout: parseLayout(field('layout', text)),
    board,
    scores: field('scores', listOf(whole, seats)),
    resigned: field('resigned', listOf(flag, seats)),
    toPlay: field('toPlay', below(seats)),
    turn: field('turn', whole),
    scoreless: field('scoreless', whole),
    over: field('over', flag),
    ending: field('ending', optional(oneOf(ENDINGS))),
    log: field('log', listOf(line)),
    seat: field('seat', optional(below(seats))),
    rack: sortTiles(rack),
    held: field('held', listOf(whole, seats)),
    inBag: field('inBag', whole),
    unseen: without(TILE_SET, asRacked(board) + rack),
  };
}
