// Finds the set that a setup's `tiles` names or spells out.
import { type CodedMessage, coded, codedError } from '../../../../core/coded-message.ts';
import { quote } from '../../../../core/error-messages.ts';
import { NO_LEXICON } from '../state.ts';
import { BLANK } from '../tiles.ts';
import { BUILT_IN_SETS, type SetName } from './built-in.ts';
import { formatTable, parseTable } from './table.ts';
import { TileSet } from './tile-set.ts';

export type { SetName, TileSet };

export const SET_NAMES = Object.keys(BUILT_IN_SETS) as SetName[];
export const SETS_WITH_LISTS = SET_NAMES.filter((name) => 'lists' in BUILT_IN_SETS[name]);
export const DEFAULT_SET: SetName = 'english';

/** A setup, a state, a view, a position or a word list. One without `tiles` is English. */
export interface HasTiles {
  /** A built-in set's name, or a set's table. */
  readonly tiles?: string;
}

/** Sets are looked up at every move, and slow to make. The limit is for a program that tries many. */
const madeSets = new Map<string, TileSet>();
const MOST_SETS_KEPT = 64;

const isSetName = (name: string): name is SetName => Object.hasOwn(BUILT_IN_SETS, name);

/** Reads a player's own table. Throws an Error naming the line and the cause. */
export function readTileSet(table: string): TileSet {
  const rows = parseTable(table);
  return new TileSet(formatTable(rows), rows);
}

function makeSet(text: string): TileSet {
  const name = text.trim().toLowerCase();
  if (isSetName(name))
    return new TileSet(name, parseTable(BUILT_IN_SETS[name].table), BUILT_IN_SETS[name].language);
  if (!/\d\D+\d/.test(text)) {
    throw codedError('tile-set-unknown', 'There is no tile set {name}. The built-in ones are {names}.', {
      name: quote(text),
      names: SET_NAMES,
    });
  }
  return readTileSet(text);
}

/** Throws an Error naming what is wrong with `tiles`. */
export function tileSetOf({ tiles = DEFAULT_SET }: HasTiles): TileSet {
  if (typeof tiles !== 'string') throw new Error(`tiles must be a set's name or table, not ${quote(tiles)}.`);
  const known = madeSets.get(tiles);
  if (known) return known;
  if (madeSets.size === MOST_SETS_KEPT) madeSets.clear();
  const made = makeSet(tiles);
  madeSets.set(tiles, made);
  return made;
}

/** For stored data, which may be damaged or from a newer version. */
export function isTileSet(tiles?: string): boolean {
  try {
    return tileSetOf({ tiles }) !== undefined;
  } catch {
    return false;
  }
}

/** To spread into a setup or a state. English is left out, so its records are the same as those of earlier releases. */
export function tilesField({ id }: TileSet): HasTiles {
  return id === DEFAULT_SET ? {} : { tiles: id };
}

/** The name of its language. A player's own set goes by its first letters. */
export function nameOfSet(set: TileSet): CodedMessage {
  const names: Record<SetName, CodedMessage> = {
    english: coded('set-english', 'English'),
    french: coded('set-french', 'French'),
    spanish: coded('set-spanish', 'Spanish'),
    german: coded('set-german', 'German'),
    dutch: coded('set-dutch', 'Dutch'),
    polish: coded('set-polish', 'Polish'),
    catalan: coded('set-catalan', 'Catalan'),
    norwegian: coded('set-norwegian', 'Norwegian'),
  };
  if (isSetName(set.id)) return names[set.id];
  const letters = set.labels.slice(0, 4).join(' ');
  return coded('set-own', '{letters}… ({count} tiles)', { letters, count: set.all.length });
}

/** The ids of the versions of a set's built-in word list, the oldest first. */
export function listsOf(id: string): readonly string[] {
  const set = isSetName(id) ? BUILT_IN_SETS[id] : undefined;
  return set && 'lists' in set ? set.lists : [];
}

/** The id of the newest version of the set's built-in word list, if it has one. The app names it in its new games. */
export const newestListOf = ({ id }: TileSet): string | undefined => listsOf(id).at(-1);

/** The word list of a game that names none. It stays the first version, so that a setup always plays the same game. */
export const defaultListOf = ({ id }: TileSet): string => listsOf(id)[0] ?? NO_LEXICON;

/** The set that a word list is a built-in one of, if it is. */
export function setOfBuiltInList(list: string): SetName | undefined {
  return SET_NAMES.find((name) => listsOf(name).includes(list));
}

/** A player's own list has only one version. */
export function newestVersionOf(list: string): string {
  const set = setOfBuiltInList(list);
  return (set && listsOf(set).at(-1)) ?? list;
}

/** Whether a word list that was made for one set can be played with another, as English and French can. */
export function haveSameLetters(one: TileSet, other: TileSet): boolean {
  return one === other || one.labels.join() === other.labels.join();
}

/** Throws an Error unless a word list is spelled with a game's letters. */
export function checkSameLetters(listSet: TileSet, gameSet: TileSet): void {
  if (haveSameLetters(listSet, gameSet)) return;
  throw codedError(
    'list-other-letters',
    'The word list is for another tile set ({listSet}) than the game ({gameSet}).',
    {
      listSet: nameOfSet(listSet),
      gameSet: nameOfSet(gameSet),
    },
  );
}

export interface Tile {
  /** The character that stands for it on a board, on a rack and in a bag. */
  tile: string;
  /** What is printed on it. */
  label: string;
  count: number;
  value: number;
}

/** A set's letters in order, and then its blank. Throws an Error naming what is wrong with `tiles`. */
export function listTiles(tiles?: string): Tile[] {
  const set = tileSetOf({ tiles });
  return [...set.letters, BLANK].map((tile) => ({
    tile,
    label: set.labelOf(tile),
    count: set.all.split(tile).length - 1,
    value: set.pointsOf(tile),
  }));
}
