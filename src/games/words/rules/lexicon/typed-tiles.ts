// Reads what people type into the word tool: any case, with accents, and with whatever they put between words.
import { codedError } from '../../../../core/coded-message.ts';
import { quote } from '../../../../core/error-messages.ts';
import { SIZE } from '../grid.ts';
import type { TileSet } from '../tile-sets/index.ts';
import { BLANK } from '../tiles.ts';
import { Speller } from './spelling.ts';

/** In a pattern, any number of tiles. */
export const ANY_RUN = '*';
const LONGEST_TEXT = 500;
const SEPARATORS = /[\s,;/+&、،]+/u;
/** A phone turns three dots into an ellipsis, and some keyboards have only wide punctuation. */
const OTHER_SIGNS = /[…！-～]/g;

function piecesOf(text: string, speller: Speller): string[] {
  if (text.length > LONGEST_TEXT)
    throw codedError('typed-too-long', 'That is over the limit of {most} characters.', {
      most: LONGEST_TEXT,
    });
  const plain = text.replace(OTHER_SIGNS, (sign) => sign.normalize('NFKC')).replace(/\p{Cf}/gu, '');
  return speller.tidy(plain).split(SEPARATORS).filter(Boolean);
}

/** An accent that has no tile is dropped, as a player would drop it at the board. Signs in `others` are kept. */
function tilesOf(piece: string, speller: Speller, others = ''): string {
  const word = speller.dropAccents(speller.spell(piece));
  const { tiles, unknown } = speller.set.parse(word, { others, isWord: true });
  if (unknown === undefined) return tiles;
  throw codedError('word-unknown-tile', '{word} has {tile}, which is no tile of this set.', {
    word: quote(word),
    tile: quote(unknown),
  });
}

function checkLength(tiles: string): string {
  if (tiles.replaceAll(ANY_RUN, '').length <= SIZE) return tiles;
  throw codedError('typed-too-many-tiles', 'A word has at most {most} tiles.', { most: SIZE });
}

/** The tiles of each word. Like the other two, it throws an Error naming what cannot be read. */
export function readWords(text: string, set: TileSet): string[] {
  const speller = new Speller(set);
  // Quotes and a full stop come with pasted text, and a phone adds a full stop after two spaces.
  const words = piecesOf(text, speller).flatMap((piece) => piece.replace(/^["“„«]+|["”“».!]+$/g, '') || []);
  return words.map((word) => checkLength(tilesOf(word, speller)));
}

function readTiles(text: string, set: TileSet, others: string): string {
  const speller = new Speller(set);
  const pieces = piecesOf(text, speller).map((piece) => piece.replace(/[._]/g, BLANK));
  return checkLength(pieces.map((piece) => tilesOf(piece, speller, others)).join(''));
}

/** `?`, `.`, `_` and `*` are all blanks. CH is one tile where the set has it, and a space makes it two. */
export const readRack = (text: string, set: TileSet): string =>
  readTiles(text.replaceAll(ANY_RUN, BLANK), set, BLANK);

/** Like a rack, but `*` stands for any number of tiles. */
export const readPattern = (text: string, set: TileSet): string => readTiles(text, set, BLANK + ANY_RUN);
