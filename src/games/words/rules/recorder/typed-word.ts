// A play's word as people type it: in any case, with its blanks marked or not, and the letters that it goes through.
import { codedError, errorFrom } from '../../../../core/coded-message.ts';
import { quote } from '../../../../core/error-messages.ts';
import { along, EMPTY, formatCell } from '../grid.ts';
import { parsePlacement, parseStart } from '../parse-move.ts';
import { examinePlay, explainMisplay, type Play, type Spaces } from '../play.ts';
import type { Placed } from '../state.ts';
import { type TileSet, tileSetOf } from '../tile-sets/index.ts';
import { BLANK, tilesOf, without } from '../tiles.ts';

/** Drops the accents that the set's players drop, and keeps each letter's case. */
export function respell(text: string, set: TileSet): string {
  return text.normalize('NFC').replace(/\p{L}/gu, (letter) => {
    const capitals = set.respell(letter);
    if (capitals === set.inCapitals(letter)) return letter;
    return letter === set.inCapitals(letter) ? capitals : capitals.toLowerCase();
  });
}

export const noSuchTileError = (tile: string): Error =>
  codedError('recorder-no-such-tile', 'This tile set has no {tile}.', { tile: quote(tile) });

const isLowerCase = (tile: string): boolean => tile !== tile.toUpperCase();

interface TypedLetter {
  /** In the case that it was typed in. */
  tile: string;
  /** It was in brackets, so it must be on the board already. */
  isThrough: boolean;
  /** It came after a question mark. */
  isBlank: boolean;
}

function lettersOf(word: string, set: TileSet): TypedLetter[] {
  // Square brackets hold either one tile, such as CH, or letters that are played through.
  const text = respell(word, set).replace(/\[([^\]]*)\]/g, (piece, letters) =>
    set.parse(piece).unknown ? `(${letters})` : piece,
  );
  return text.split(/(\([^)]*\)?)/).flatMap((part) => {
    const { tiles, unknown } = set.parse(part.replace(/[()]/g, ''), { others: EMPTY + BLANK, isWord: true });
    if (unknown) throw noSuchTileError(unknown);
    if (tiles.endsWith(BLANK))
      throw codedError('recorder-blank-letter', 'Type the blank’s letter after the question mark.');
    const isThrough = part.startsWith('(');
    return [...tiles].flatMap((tile, index) =>
      tile === BLANK ? [] : [{ tile, isThrough, isBlank: tiles[index - 1] === BLANK }],
    );
  });
}

/** Small letters are blanks only among capitals, and only if the set has that many: `quota` and `Quota` have none. */
function areBlanksByCase(word: string, laid: string, set: TileSet): boolean {
  return (
    word !== word.toLowerCase() && [...laid].filter(isLowerCase).length <= set.all.split(BLANK).length - 1
  );
}

/** The new tiles of a word. Throws an Error if it leaves the board, or does not agree with the tiles on it. */
export function layWord(spaces: Spaces, start: string, word: string): Placed[] {
  const set = tileSetOf(spaces);
  const { cell: first, direction } = parseStart(start);
  const letters = lettersOf(word, set);
  if (letters.length === 0) throw codedError('recorder-no-word', 'Now type the whole word.');
  const typed = letters.map(({ tile }) => tile).join('');
  const laid = parsePlacement(spaces, start, set.format(typed), { allowsSplit: true });
  const byCase = areBlanksByCase(typed, laid.map(({ letter }) => letter).join(''), set);
  return letters.flatMap(({ tile, isThrough, isBlank }, index) => {
    const { cell } = laid.find((each) => each.cell === along(first, direction, index)) ?? {};
    if (cell === undefined) return [];
    if (isThrough) throw errorFrom(explainMisplay({ fault: 'gap', cell }));
    const isPlayedBlank = isBlank || (byCase && isLowerCase(tile));
    return { cell, letter: isPlayedBlank ? tile.toLowerCase() : tile.toUpperCase() };
  });
}

export function toggleBlank(tiles: readonly Placed[], at: number): Placed[] {
  const toggle = (letter: string): string =>
    isLowerCase(letter) ? letter.toUpperCase() : letter.toLowerCase();
  return tiles.map(({ cell, letter }) => ({ cell, letter: cell === at ? toggle(letter) : letter }));
}

/**
 * Makes blanks of the letters that a rack lacks, if it has the blanks for them. Of two like letters, the blank is the
 * one that gives the `written` score, or else the higher score.
 */
export function inferBlanks(spaces: Spaces, laid: Placed[], rack: string, written?: number): Placed[] {
  const lacking = without(tilesOf(laid), rack);
  const spare = without(rack, tilesOf(laid));
  if (lacking.includes(BLANK) || without(BLANK.repeat(lacking.length), spare)) return laid;
  let choices = [laid];
  for (const tile of lacking) {
    choices = choices.flatMap((tiles) =>
      tiles.filter(({ letter }) => letter === tile).map(({ cell }) => toggleBlank(tiles, cell)),
    );
  }
  const scores = choices
    .map((tiles) => examinePlay(spaces, tiles))
    .map((play) => ('score' in play ? play.score : 0));
  const wanted = written !== undefined && scores.includes(written) ? written : Math.max(...scores);
  return choices[scores.indexOf(wanted)] ?? laid;
}

/** Such as `8H QU(O)tA`. The letters in brackets let a later reading see that the board has changed under the play. */
export function formatPlay(
  spaces: Spaces,
  { tiles, words, direction }: Pick<Play, 'tiles' | 'words' | 'direction'>,
): string {
  const set = tileSetOf(spaces);
  const cells = words[0]?.cells ?? [];
  const laid = tiles.map(({ letter }) => letter).join('');
  const byCase = areBlanksByCase(
    laid + cells.map((cell) => spaces.board.charAt(cell).toUpperCase()).join(''),
    laid,
    set,
  );
  const letters = cells.map((cell) => {
    const { letter } = tiles.find((tile) => tile.cell === cell) ?? {};
    if (!letter) return `(${set.format(spaces.board.charAt(cell).toUpperCase())})`;
    return byCase || !isLowerCase(letter) ? set.format(letter) : BLANK + set.format(letter.toUpperCase());
  });
  return `${formatCell(Math.min(...cells), direction)} ${letters.join('').replaceAll(')(', '')}`;
}
