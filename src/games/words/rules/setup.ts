import { messageOf, quote } from '../../../core/error-messages.ts';
import { formatCgp, parseCgp } from './cgp.ts';
import { formatGcgText, type GcgFile, parseGcgText } from './gcg/file.ts';
import { DEFAULT_LAYOUT, formatLayout, LAYOUTS, parseLayout } from './layouts.ts';
import { checkPlayers } from './players.ts';
import { checkPosition, racksOf, tilesLeft } from './position.ts';
import { type Player, type Setup, STANDARD_LEXICON } from './state.ts';
import { normaliseAccents } from './text-lines.ts';
import { TILE_SET, without } from './tiles.ts';

/** A setup as it may be written. */
export interface SetupInput {
  seed?: string | number;
  players?: string | readonly (Player | string)[];
  rack?: number | string;
  layout?: string;
  lexicon?: string;
  bag?: string;
  returns?: readonly number[];
  cgp?: string;
  gcg?: string;
}

const FIELDS = ['seed', 'players', 'rack', 'layout', 'lexicon', 'bag', 'returns', 'cgp', 'gcg'];
const LONGEST_TEXT = 200;

function checkText(name: string, value: unknown): string {
  if (value === undefined) throw new Error(`${name} is missing.`);
  if (typeof value !== 'string' && !Number.isFinite(value))
    throw new Error(`${name} must be text, not ${quote(value)}.`);
  const text = normaliseAccents(String(value)).replace(/\s+/g, ' ').trim();
  if (!text || text.length > LONGEST_TEXT)
    throw new Error(`${name} must have 1 to ${LONGEST_TEXT} characters.`);
  return text;
}

function checkRack(value: unknown): Setup['rack'] {
  const size = typeof value === 'string' ? Number(value) : value;
  if (size !== 7 && size !== 8) throw new Error(`rack must be 7 or 8, not ${quote(value)}.`);
  return size;
}

function checkBag(value: unknown, available: string): string {
  const tiles = checkText('bag', value).replaceAll(' ', '').toUpperCase();
  const [extra] = without(tiles, available);
  if (extra) throw new Error(`bag has more of ${quote(extra)} than are left to draw.`);
  return tiles;
}

function checkReturns(value: unknown): number[] {
  const isPlace = (place: number): boolean =>
    Number.isInteger(place) && place >= 0 && place < TILE_SET.length;
  if (!Array.isArray(value) || !value.every(isPlace))
    throw new Error(`returns must be a list of whole numbers from 0 to ${TILE_SET.length - 1}.`);
  return [...value];
}

/** Names the field in whatever `check` throws. */
function inField<Result>(name: string, check: () => Result): Result {
  try {
    return check();
  } catch (error) {
    throw new Error(`${name} is refused. ${messageOf(error)}`);
  }
}

function checkDeal(fields: SetupInput, available: string): Setup {
  return {
    seed: checkText('seed', fields.seed),
    players: checkPlayers(fields.players),
    rack: checkRack(fields.rack ?? 7),
    layout: formatLayout(parseLayout(fields.layout ?? DEFAULT_LAYOUT)),
    lexicon: checkText('lexicon', fields.lexicon ?? STANDARD_LEXICON),
    ...(fields.bag !== undefined && { bag: checkBag(fields.bag, available) }),
    ...(fields.returns !== undefined && { returns: checkReturns(fields.returns) }),
  };
}

/** The position gives the defaults for the players, the rack and the layout. */
function checkPositionSetup(cgp: string, fields: SetupInput): Setup {
  const position = inField('cgp', () => parseCgp(cgp));
  const racks = racksOf(position);
  const defaults = {
    players: racks.map((_, seat) => (seat === 0 ? 'you' : 'computer')),
    rack: Math.max(7, ...racks.map((rack) => rack.length)),
    layout: position.layout,
  };
  const setup = checkDeal({ ...defaults, ...fields }, tilesLeft(position));
  inField('cgp', () =>
    checkPosition({ ...position, layout: parseLayout(setup.layout) }, setup.players.length, setup.rack),
  );
  return { ...setup, cgp: formatCgp({ ...position, layout: LAYOUTS.tournament }) };
}

/** An imported game's file decides its players, rack and layout, and leaves nothing to chance. */
export function setupOfGcg(gcg: GcgFile, { seed, lexicon }: SetupInput = {}): Setup {
  return {
    seed: checkText('seed', seed ?? 'imported'),
    players: gcg.names.map((name) => ({ name })),
    rack: gcg.rackSize,
    layout: formatLayout(gcg.layout),
    lexicon: checkText('lexicon', lexicon ?? STANDARD_LEXICON),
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
  if (unknown !== undefined) throw new Error(`A setup has no field ${quote(unknown)}.`);
  const { cgp, gcg, bag } = fields;
  if (gcg === undefined)
    return cgp === undefined ? checkDeal(fields, TILE_SET) : checkPositionSetup(cgp, fields);
  if (cgp !== undefined || bag !== undefined) throw new Error('A setup with gcg takes neither cgp nor bag.');
  if (fields.returns !== undefined) throw new Error('A setup with gcg takes no returns.');
  return setupOfGcg(
    inField('gcg', () => parseGcgText(gcg).gcg),
    fields,
  );
}
