// What the New game sheet asks, and remembers.
import * as v from 'valibot';
import { locale } from '../../../app/text.ts';
import { readItem, writeItem } from '../../../ui/web-storage.ts';
import { LONGEST_CLOCK } from '../rules/clock.ts';
import type { Player, SetupInput } from '../rules/index.ts';
import { CHALLENGE_RULES, LEVELS } from '../rules/state.ts';
import {
  DEFAULT_SET,
  defaultListOf,
  isTileSet,
  newestVersionOf,
  SETS_WITH_LISTS,
  type SetName,
  tileSetOf,
} from '../rules/tile-sets/index.ts';

const KEY = 'words-choices';
export const LEAST_SEATS = 2;
export const MOST_SEATS = 4;
export const LAYOUT_NAMES = ['meadow', 'compass', 'islands', 'jackpot', 'pebbles', 'tournament'] as const;

const Seat = v.object({ name: v.string(), level: v.optional(v.picklist(LEVELS)) });

const Remembered = v.object({
  seats: v.pipe(v.array(Seat), v.minLength(LEAST_SEATS), v.maxLength(MOST_SEATS)),
  /** A seat's index. The others follow it round the table. */
  first: v.union([v.literal('random'), v.picklist([0, 1, 2, 3])]),
  layout: v.picklist(LAYOUT_NAMES),
  /** The layout that Club game took the place of. */
  casualLayout: v.optional(v.picklist(LAYOUT_NAMES)),
  rack: v.picklist([7, 8]),
  tiles: v.optional(v.pipe(v.string(), v.check<string>(isTileSet)), DEFAULT_SET),
  lexicon: v.pipe(v.string(), v.transform(newestVersionOf)),
  challenge: v.optional(v.picklist(CHALLENGE_RULES), 'void'),
  /** Each player's minutes, or 0 for no clock. */
  clock: v.optional(v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(LONGEST_CLOCK)), 0),
});

/** A computer's seat keeps the name that it had as a person's, in case it becomes one again. */
export type Seat = v.InferOutput<typeof Seat>;
export type Choices = v.InferOutput<typeof Remembered>;

/** The tiles of the app's language if they have a built-in word list, and otherwise English ones. */
export function defaultTiles(): SetName {
  const { language } = new Intl.Locale(locale());
  return SETS_WITH_LISTS.find((tiles) => tileSetOf({ tiles }).language?.tag === language) ?? DEFAULT_SET;
}

function defaultChoices(): Choices {
  const tiles = defaultTiles();
  return {
    seats: [{ name: '' }, { name: '', level: 'medium' }],
    first: 0,
    layout: 'meadow',
    rack: 7,
    challenge: 'void',
    clock: 0,
    tiles,
    lexicon: newestVersionOf(defaultListOf(tileSetOf({ tiles }))),
  };
}

/** The latest choices, if storage would not take them. */
let unstored: Choices | undefined;

export function recallChoices(): Choices {
  if (unstored) return unstored;
  const result = v.safeParse(v.pipe(v.string(), v.parseJson(), Remembered), readItem('localStorage', KEY));
  return result.success ? result.output : defaultChoices();
}

export function rememberChoices(choices: Choices): void {
  unstored = writeItem('localStorage', KEY, JSON.stringify(choices)) ? undefined : choices;
}

export function playerOf({ name, level }: Seat): Player {
  return level ? { level } : { name: name.trim() || undefined };
}

export function setupOf({ seats, first, casualLayout, ...fields }: Choices): SetupInput {
  const start = first === 'random' ? Math.floor(Math.random() * seats.length) : first;
  const players = seats.map(playerOf);
  return { players: [...players.slice(start), ...players.slice(0, start)], ...fields };
}
