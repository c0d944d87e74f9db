// Checks and copies the view that a page sets as `remote`. The page may change its object later, or add fields to it.

import * as v from 'valibot';
import { quote } from '../../../core/error-messages.ts';
import { LONGEST_CLOCK } from '../rules/clock.ts';
import { CELLS, EMPTY } from '../rules/grid.ts';
import { parseLayout } from '../rules/layouts.ts';
import { parseStart } from '../rules/parse-move.ts';
import { checkPlayers } from '../rules/players.ts';
import { CHALLENGE_RULES, type Ending, type Turn, type View } from '../rules/state.ts';
import { DEFAULT_SET, type TileSet, tileSetOf, tilesField } from '../rules/tile-sets/index.ts';
import { BLANK, toRackTiles, without } from '../rules/tiles.ts';
import { startOf } from '../view/descriptions.ts';

/** A view as it may be sent: `unseen` follows from the board and the rack. */
export type RemoteView = Omit<View, 'unseen'> & { readonly unseen?: string };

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

// Each message is the rest of a sentence that `parse` begins with the field's path.
const mustBe = (wanted: string) => (issue: v.BaseIssue<unknown>) =>
  `must be ${wanted}, not ${quote(issue.input)}.`;
const listMessage = mustBe('a list');
/** Valibot reports a missing key as an issue of the object, with a path to the key. */
const objectMessage = (issue: v.ObjectIssue) => (issue.path ? 'is missing.' : mustBe('an object')(issue));

const text = v.string(mustBe('text'));
const flag = v.boolean(mustBe('true or false'));
const integer = v.message(v.pipe(v.number(), v.integer()), mustBe('a whole number'));
const indexBelow = (limit: number) =>
  v.message(
    v.pipe(v.number(), v.integer(), v.minValue(0), v.ltValue(limit)),
    mustBe(`a number from 0 to ${limit - 1}`),
  );
const madeOf = (characters: string, least: number, most: number, wanted: string) =>
  v.message(
    v.pipe(
      v.string(),
      v.minLength(least),
      v.maxLength(most),
      v.check((given) => [...given].every((one) => characters.includes(one))),
    ),
    mustBe(wanted),
  );
const oneOf = <Option extends string | number>(options: Option[]) =>
  v.picklist(options, mustBe(`one of ${options.join(', ')}`));

/** The fields that the limits of the others depend on. */
const basicsSchema = v.object(
  {
    players: v.pipe(v.custom(Array.isArray, listMessage), v.transform(checkPlayers)),
    rackSize: oneOf([7, 8]),
    tiles: v.nullish(text, () => undefined),
  },
  objectMessage,
);

function turnSchema(seats: number, faces: string): v.GenericSchema<unknown, Turn> {
  const placedSchema = v.object(
    { cell: indexBelow(CELLS), letter: madeOf(faces, 1, 1, 'a letter') },
    objectMessage,
  );
  const entries = {
    type: oneOf(TURN_TYPES),
    seat: indexBelow(seats),
    move: text,
    rack: text,
    tiles: v.array(placedSchema, listMessage),
    words: v.array(text, listMessage),
    score: integer,
    total: integer,
    note: v.nullish(text),
    timedOut: v.nullish(flag),
  };
  return v.pipe(
    v.object(entries, objectMessage),
    v.transform(({ note, timedOut, ...turn }) => ({
      ...turn,
      ...(note && { note }),
      ...(timedOut && { timedOut }),
    })),
  );
}

function viewSchema(seats: number, rackSize: number, set: TileSet) {
  const faces = set.letters + set.letters.toLowerCase();
  const letters = set.id === DEFAULT_SET ? 'A to Z' : 'the set’s letters';
  const perSeat = <Item>(item: v.GenericSchema<Item>) =>
    v.pipe(
      v.array(item, listMessage),
      v.length(seats, ({ received }) => `must list ${seats}, not ${received}.`),
    );
  const entries = {
    lexicon: text,
    layout: v.pipe(text, v.transform(parseLayout)),
    board: madeOf(faces + EMPTY, CELLS, CELLS, `${CELLS} letters or dots`),
    scores: perSeat(integer),
    resigned: perSeat(flag),
    toPlay: indexBelow(seats),
    turn: integer,
    scoreless: integer,
    over: flag,
    ending: v.nullish(oneOf(ENDINGS), () => undefined),
    log: v.array(turnSchema(seats, faces), listMessage),
    seat: v.nullish(indexBelow(seats), () => undefined),
    rack: v.pipe(
      madeOf(set.letters + BLANK, 0, rackSize, `up to ${rackSize} of ${letters} and ?`),
      v.transform((rack) => set.sort(rack)),
    ),
    held: perSeat(integer),
    inBag: integer,
    challenge: v.nullish(oneOf([...CHALLENGE_RULES])),
    challengeable: v.nullish(flag),
    clock: v.nullish(indexBelow(LONGEST_CLOCK + 1)),
  };
  return v.object(entries, objectMessage);
}

function parse<Output>(schema: v.GenericSchema<unknown, Output>, value: unknown): Output {
  const result = v.safeParse(schema, value, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const path = v.getDotPath(issue)?.replace(/\.(\d+)/g, '[$1]');
  throw new Error(`${path ?? 'A view'} ${issue.message}`);
}

/** Throws an Error naming the first field that is wrong. Equal views give the same JSON. */
export function readView(value: unknown): View {
  if (v.is(v.object({ racks: v.unknown() }), value))
    throw new Error('It is a state, with every rack in it. Use viewFor(state, seat).');
  const { players, rackSize, tiles } = parse(basicsSchema, value);
  const set = tileSetOf({ tiles });
  const { challenge, challengeable, clock, ...view } = parse(
    viewSchema(players.length, rackSize, set),
    value,
  );
  // The board reads each play's start again when it describes the play, and that must not throw.
  for (const turn of view.log) if (turn.type === 'play') parseStart(startOf(turn));
  return {
    players,
    rackSize,
    ...tilesField(set),
    ...view,
    ...(challenge && challenge !== 'void' && { challenge, ...(challengeable && { challengeable }) }),
    ...(clock && { clock }),
    unseen: without(set.all, toRackTiles(view.board) + view.rack),
  };
}
