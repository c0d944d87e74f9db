import { quote } from '../../../core/error-messages.ts';
import { finish } from '../../../core/pausable-work.ts';
import { CELLS, EMPTY, SIZE } from '../rules/grid.ts';
import { parseLayout } from '../rules/layouts.ts';
import { checkLexicon, GRADES, type Lexicon } from '../rules/lexicon/graph.ts';
import type { Position } from '../rules/state.ts';
import { checkSameLetters, type TileSet, tileSetOf } from '../rules/tile-sets/index.ts';
import { BLANK, LARGEST_RACK } from '../rules/tiles.ts';
import { BoardLines, MOVE_PREFIXES } from './board-lines.ts';
import { PlayFinder } from './play-finder.ts';
import { Rack } from './rack.ts';

export interface FoundPlay {
  /** In its standard spelling, as `apply` takes it. */
  move: string;
  score: number;
}

type RackAndBoard = Pick<Position, 'layout' | 'board' | 'rack' | 'tiles'>;

const CODE_OF_EMPTY = EMPTY.charCodeAt(0);

function hasOnlyLetters(text: string, set: TileSet, other: string): boolean {
  for (const tile of text) if (tile !== other && set.indexOf(tile) < 0) return false;
  return true;
}

function checkRackAndBoard(position: RackAndBoard, lexicon: Lexicon): RackAndBoard {
  if (typeof position !== 'object' || position === null) {
    throw new Error(`A position must be an object, not ${quote(position)}.`);
  }
  checkLexicon(lexicon);
  const { layout, board, rack } = position;
  // A game's view leaves `tiles` out to say that they are English.
  const tiles = position.tiles ?? ('players' in position ? undefined : lexicon.tiles);
  const set = tileSetOf({ tiles });
  checkSameLetters(tileSetOf(lexicon), set);
  if (typeof board !== 'string' || board.length !== CELLS || !hasOnlyLetters(board, set, EMPTY)) {
    throw new Error(`board must be ${CELLS} letters and full stops, not ${quote(board)}.`);
  }
  if (typeof rack !== 'string' || rack.length > LARGEST_RACK || !hasOnlyLetters(rack, set, BLANK)) {
    throw new Error(`rack must be at most ${LARGEST_RACK} letters, with ? for a blank, not ${quote(rack)}.`);
  }
  return { layout: parseLayout(layout), board, rack: rack.toUpperCase(), tiles };
}

/** Makes a function that spells the play being visited, which is what takes most of the time. */
function spellerFor(finder: PlayFinder): () => string {
  const { lines } = finder;
  const { notation } = lines.codes;
  if (notation.some((tile) => tile.length > 1)) return () => lines.spell(finder.placement());
  // With one character a tile, one call on a reused array for each length is the quickest way.
  const characters = notation.map((tile) => tile.charCodeAt(0));
  const buffers = Array.from({ length: SIZE + 1 }, (_, length) => Array<number>(length).fill(0));
  return () => {
    const { start, end, laid } = finder;
    const buffer = buffers[end - start] as number[];
    for (let place = start; place < end; place++) {
      buffer[place - start] = lines.hasTile(place)
        ? CODE_OF_EMPTY
        : (characters[laid[place] as number] as number);
    }
    return MOVE_PREFIXES[start] + String.fromCharCode(...buffer);
  };
}

/**
 * Every legal play of the rack, in no promised order. Takes a position, or a seat's view. A position that names no
 * `tiles` has the lexicon's.
 */
export function findPlays(position: RackAndBoard, lexicon: Lexicon): FoundPlay[] {
  const checked = checkRackAndBoard(position, lexicon);
  const finder = new PlayFinder(new BoardLines(checked, lexicon, GRADES.impolite));
  const rack = new Rack(checked.rack, finder.lines.codes);
  const spell = spellerFor(finder);
  const plays: FoundPlay[] = [];
  finish(finder.search(rack, rack.whole, (score) => plays.push({ move: spell(), score })));
  return plays;
}
