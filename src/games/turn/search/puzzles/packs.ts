import { MOST_STARS } from '../../rules/journey/stage.ts';
import { BOARDS } from './boards.ts';

export interface Puzzle {
  /** Such as `cascades-7`. Saved progress and links hold it, so it keeps its board for ever. */
  readonly id: string;
  readonly board: string;
  /** The fewest turns that clear the board. */
  readonly par: number;
  /** The id of its pack. */
  readonly pack: string;
  /** A line to show under the board, where a new idea arrives. */
  readonly lesson?: string;
}

export interface Pack {
  readonly id: string;
  readonly name: string;
  readonly about: string;
  readonly puzzles: readonly Puzzle[];
}

/** `lessons` go to the pack's first puzzles, one each. */
function pack(id: string, name: string, about: string, lessons: readonly string[]): Pack {
  const puzzles = (BOARDS[id] ?? []).map(([board, par], index) => {
    const lesson = lessons[index];
    return { id: `${id}-${index + 1}`, board, par, pack: id, ...(lesson && { lesson }) };
  });
  return { id, name, about, puzzles };
}

export const packs: readonly Pack[] = [
  pack('tutorial', 'First turns', 'Learn the game, one idea at a time.', [
    'Tap the odd tile to turn it. Three alike in a row clear.',
    'Three alike in a column clear too.',
    'A tile may need two or three turns. Keep tapping.',
    'When tiles clear, the ones above them fall.',
    'Falling tiles can match by themselves: a cascade!',
    'Order matters. Leave no tile behind.',
    'Locked tiles cannot turn, but they still match.',
  ]),
  pack('warm-up', 'Warm-up', 'Small boards on which every tile can turn.', [
    'Par is the fewest turns that clear the board.',
  ]),
  pack('locks', 'Locks', 'Most tiles are locked. Bring the rest to them.', [
    'Locked tiles show which way the others must point.',
  ]),
  pack('cascades', 'Cascades', 'One good turn sets off three waves or more.', [
    'Picture where the tiles will land before you turn.',
  ]),
  pack('traps', 'Traps', 'The obvious match is not your friend.', [
    'A tempting match can strand a tile. Look twice.',
  ]),
  pack('misses', 'Useful misses', 'Some tiles must be turned well before they match.', [
    'Miss on purpose: turn a tile out of the way first.',
  ]),
  pack('tangles', 'Tangles', 'Longer puzzles, with cascades and trap after trap.', []),
  pack('summit', 'Summit', 'Everything at once, at par 8 and beyond.', []),
];

/** Every puzzle, in playing order. */
export const puzzles: readonly Puzzle[] = packs.flatMap((each) => each.puzzles);

const SPARE_TURNS_FOR_TWO_STARS = 2;

const BY_BOARD = new Map(puzzles.map((puzzle) => [puzzle.board, puzzle]));

export function puzzleWith(board: string | undefined): Puzzle | undefined {
  return BY_BOARD.get(board ?? '');
}

/** `turns` is undefined for a puzzle not yet solved. */
export function starsFor(turns: number | undefined, par: number): number {
  if (turns === undefined) return 0;
  if (turns <= par) return MOST_STARS;
  return turns <= par + SPARE_TURNS_FOR_TWO_STARS ? 2 : 1;
}
