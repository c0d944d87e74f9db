import { finish } from '../../../core/pausable-work.ts';
import { EMPTY, SIZE } from '../rules/grid.ts';
import { GRADES, type Lexicon } from '../rules/lexicon/graph.ts';
import { checkRackAndBoard, type RackAndBoard } from './arguments.ts';
import { BoardLines, MOVE_PREFIXES } from './board-lines.ts';
import { PlayFinder } from './play-finder.ts';
import { Rack } from './rack.ts';

export interface FoundPlay {
  /** In its standard spelling, as `apply` takes it. */
  move: string;
  score: number;
}

const CODE_OF_EMPTY = EMPTY.charCodeAt(0);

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
