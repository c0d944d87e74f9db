import { quote } from '../../core/messages.ts';
import { DEFAULT_LAYOUT, nameOfLayout, parseLayout } from './layouts.ts';
import { checkPlayers } from './players.ts';
import { type Player, type Setup, STANDARD_LEXICON } from './state.ts';
import { TILE_SET, without } from './tiles.ts';

/** A setup as it may be written. */
export interface SetupInput {
  seed?: string | number;
  players?: string | readonly (Player | string)[];
  rack?: number | string;
  layout?: string;
  lexicon?: string;
  bag?: string;
  cgp?: string;
  gcg?: string;
}

const FIELDS = ['seed', 'players', 'rack', 'layout', 'lexicon', 'bag', 'cgp', 'gcg'];
const LONGEST_TEXT = 200;

function checkText(name: string, value: unknown): string {
  if (value === undefined) throw new Error(`${name} is missing.`);
  if (typeof value !== 'string' && !Number.isFinite(value))
    throw new Error(`${name} must be text, not ${quote(value)}.`);
  const text = String(value).normalize('NFC').replace(/\s+/g, ' ').trim();
  if (!text || text.length > LONGEST_TEXT)
    throw new Error(`${name} must have 1 to ${LONGEST_TEXT} characters.`);
  return text;
}

function checkRack(value: unknown): Setup['rack'] {
  const size = typeof value === 'string' ? Number(value) : value;
  if (size !== 7 && size !== 8) throw new Error(`rack must be 7 or 8, not ${quote(value)}.`);
  return size;
}

function checkBag(value: unknown): string {
  const tiles = checkText('bag', value).replaceAll(' ', '').toUpperCase();
  const [extra] = without(tiles, TILE_SET);
  if (extra) throw new Error(`bag has more of ${quote(extra)} than the tile set does.`);
  return tiles;
}

/** Returns the setup in its standard spelling, or throws an Error naming the bad field. */
export function checkSetup(input: unknown): Setup {
  if (typeof input !== 'object' || input === null || Array.isArray(input)) {
    throw new Error(`A setup must be an object, not ${quote(input)}.`);
  }
  const fields = Object.fromEntries(Object.entries(input).filter(([, value]) => value != null));
  const unknown = Object.keys(fields).find((name) => !FIELDS.includes(name));
  if (unknown !== undefined) throw new Error(`A setup has no field ${quote(unknown)}.`);
  const spaces = parseLayout(fields.layout ?? DEFAULT_LAYOUT);
  return {
    seed: checkText('seed', fields.seed),
    players: checkPlayers(fields.players),
    rack: checkRack(fields.rack ?? 7),
    layout: nameOfLayout(spaces) ?? spaces,
    lexicon: checkText('lexicon', fields.lexicon ?? STANDARD_LEXICON),
    ...(fields.bag !== undefined && { bag: checkBag(fields.bag) }),
  };
}
