import { causeOf, codedError } from '../../../core/coded-message.ts';
import { quote } from '../../../core/error-messages.ts';
import { formatPosition, readCgp } from './cgp.ts';
import { LONGEST_CLOCK } from './clock.ts';
import { formatGcgText, type GcgFile, parseGcgText } from './gcg/file.ts';
import { DEFAULT_LAYOUT, formatLayout, parseLayout } from './layouts.ts';
import { checkPlayers } from './players.ts';
import { checkPosition, racksOf, tilesLeft } from './position.ts';
import { CHALLENGE_RULES, type ClubRules, type Player, type Setup } from './state.ts';
import { normaliseAccents } from './text-lines.ts';
import { defaultListOf, type TileSet, tileSetOf, tilesField } from './tile-sets/index.ts';
import { BLANK, without } from './tiles.ts';

/** A setup as it may be written. */
export interface SetupInput {
  seed?: string | number;
  players?: string | readonly (Player | string)[];
  rack?: number | string;
  layout?: string;
  tiles?: string;
  lexicon?: string;
  bag?: string;
  returns?: readonly number[];
  cgp?: string;
  gcg?: string;
  challenge?: string;
  clock?: number | string;
}

const FIELDS = [
  'seed',
  'players',
  'rack',
  'layout',
  'tiles',
  'lexicon',
  'bag',
  'returns',
  'cgp',
  'gcg',
  'challenge',
  'clock',
];
const LONGEST_TEXT = 200;

function checkText(name: string, value: unknown, longest = LONGEST_TEXT): string {
  if (value === undefined) throw codedError('field-missing', '{field} is missing.', { field: name });
  if (typeof value !== 'string' && !Number.isFinite(value))
    throw new Error(`${name} must be text, not ${quote(value)}.`);
  const text = normaliseAccents(String(value)).replace(/\s+/g, ' ').trim();
  if (!text || text.length > longest)
    throw codedError('words-field-length', '{name} must have 1 to {longest} characters.', { name, longest });
  return text;
}

function checkRack(value: unknown): Setup['rack'] {
  const size = typeof value === 'string' ? Number(value) : value;
  if (size !== 7 && size !== 8)
    throw codedError('rack-size', 'rack must be 7 or 8, not {value}.', { value: quote(value) });
  return size;
}

function checkChallenge(value: unknown = 'void'): Pick<ClubRules, 'challenge'> {
  const challenge = CHALLENGE_RULES.find(
    (rule) => typeof value === 'string' && rule === value.trim().toLowerCase(),
  );
  if (!challenge)
    throw codedError('challenge-rule', 'challenge must be one of {rules}, not {value}.', {
      rules: CHALLENGE_RULES.join(', '),
      value: quote(value),
    });
  return challenge === 'void' ? {} : { challenge };
}

function checkClock(value: unknown = 0): Pick<ClubRules, 'clock'> {
  const clock = typeof value === 'string' ? Number(value) : value;
  if (typeof clock !== 'number' || !Number.isInteger(clock) || clock < 0 || clock > LONGEST_CLOCK)
    throw codedError('clock-minutes', 'clock must be whole minutes, up to {most}, not {value}.', {
      most: LONGEST_CLOCK,
      value: quote(value),
    });
  return clock === 0 ? {} : { clock };
}

function checkBag(value: unknown, set: TileSet, available: string): string {
  // There is room for a space after each tile.
  const text = checkText('bag', value, set.format(set.all).length + set.all.length);
  const { tiles, unknown } = set.parse(text.replaceAll(' ', ''), { others: BLANK });
  const extra = unknown ?? set.labelOf(without(tiles.toUpperCase(), available).charAt(0));
  if (extra)
    throw codedError('bag-extra-tile', 'bag has more of {tile} than are left to draw.', {
      tile: quote(extra),
    });
  return set.format(tiles.toUpperCase());
}

function checkReturns(value: unknown, { all }: TileSet): number[] {
  const isPlace = (place: number): boolean => Number.isInteger(place) && place >= 0 && place < all.length;
  if (!Array.isArray(value) || !value.every(isPlace))
    throw new Error(`returns must be a list of whole numbers from 0 to ${all.length - 1}.`);
  return [...value];
}

/** Names the field in whatever `check` throws. */
function inField<Result>(name: string, check: () => Result): Result {
  try {
    return check();
  } catch (error) {
    throw codedError('field-refused', '{name} is refused. {cause}', { name, cause: causeOf(error) });
  }
}

function checkTiles(fields: SetupInput): TileSet {
  return inField('tiles', () => tileSetOf(fields));
}

function checkLexiconId(value: unknown, set: TileSet): string {
  return checkText('lexicon', value ?? defaultListOf(set));
}

function checkDeal(fields: SetupInput, set: TileSet, available = set.all): Setup {
  return {
    seed: checkText('seed', fields.seed),
    players: checkPlayers(fields.players),
    rack: checkRack(fields.rack ?? 7),
    layout: formatLayout(parseLayout(fields.layout ?? DEFAULT_LAYOUT)),
    ...tilesField(set),
    lexicon: checkLexiconId(fields.lexicon, set),
    ...checkChallenge(fields.challenge),
    ...checkClock(fields.clock),
    ...(fields.bag !== undefined && { bag: checkBag(fields.bag, set, available) }),
    ...(fields.returns !== undefined && { returns: checkReturns(fields.returns, set) }),
  };
}

/** The position gives the defaults for the players, the rack, the layout and the tiles. */
function checkPositionSetup(cgp: string, fields: SetupInput): Setup {
  const set = fields.tiles === undefined ? undefined : checkTiles(fields);
  const rackSize = checkRack(fields.rack ?? 7);
  const position = inField('cgp', () => readCgp(cgp, set, rackSize));
  const racks = racksOf(position);
  const defaults = {
    players: racks.map((_, seat) => (seat === 0 ? 'you' : 'computer')),
    rack: Math.max(7, ...racks.map((rack) => rack.length)),
    layout: position.layout,
  };
  const setup = checkDeal({ ...defaults, ...fields }, tileSetOf(position), tilesLeft(position));
  inField('cgp', () =>
    checkPosition({ ...position, layout: parseLayout(setup.layout) }, setup.players.length, setup.rack),
  );
  return { ...setup, cgp: formatPosition(position) };
}

/** An imported game's file decides its players, rack and layout, and leaves nothing to chance. */
export function setupOfGcg(gcg: GcgFile, { seed, lexicon }: SetupInput = {}): Setup {
  const set = tileSetOf(gcg);
  return {
    seed: checkText('seed', seed ?? 'imported'),
    players: gcg.names.map((name) => ({ name })),
    rack: gcg.rackSize,
    layout: formatLayout(gcg.layout),
    ...tilesField(set),
    lexicon: checkLexiconId(lexicon, set),
    gcg: formatGcgText(gcg),
  };
}

/** Returns the setup in its standard spelling, or throws an Error naming the bad field. */
export function checkSetup(input: unknown): Setup {
  if (typeof input !== 'object' || input === null || Array.isArray(input)) {
    throw new Error(`A setup must be an object, not ${quote(input)}.`);
  }
  const fields: SetupInput = Object.fromEntries(Object.entries(input).filter(([, value]) => value != null));
  const unknown = Object.keys(fields).find((name) => !FIELDS.includes(name));
  if (unknown !== undefined)
    throw codedError('words-field-unknown', 'A setup has no field {name}.', { name: quote(unknown) });
  const { cgp, gcg, bag } = fields;
  if (gcg === undefined)
    return cgp === undefined ? checkDeal(fields, checkTiles(fields)) : checkPositionSetup(cgp, fields);
  if (cgp !== undefined || bag !== undefined) throw new Error('A setup with gcg takes neither cgp nor bag.');
  if (fields.returns !== undefined) throw new Error('A setup with gcg takes no returns.');
  if (checkChallenge(fields.challenge).challenge || checkClock(fields.clock).clock)
    throw new Error('A setup with gcg takes neither challenge nor clock.');
  // Without `tiles` it is English whatever the file says, since earlier releases stored such games as English.
  const set = checkTiles(fields);
  return setupOfGcg(
    inField('gcg', () => parseGcgText(gcg, set).gcg),
    fields,
  );
}
