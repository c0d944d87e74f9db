// Follows a file's turns on a board. What cannot have happened is refused, and what only looks wrong is a doubt.
import { withoutTiles, withTiles } from '../grid.ts';
import { parsePlacement } from '../parse-move.ts';
import { examinePlay, explainMisplay } from '../play.ts';
import { isOwnTurn, type Placed, type Position, type Turn } from '../state.ts';
import { asRacked, LARGEST_RACK, nameOfTile, TILE_SET, tilesOf, totalValue, without } from '../tiles.ts';
import type { Entry } from './entry.ts';

/** What the board makes of an entry. `worth` has the scores that would be right, if that can be known. */
type Finding = Partial<Pick<Turn, 'move' | 'tiles' | 'words'>> & { worth?: number[] };

const signed = (score: number): string => `${score < 0 ? '' : '+'}${score}`;

export class Scorer {
  readonly #layout: string;
  readonly #totals: number[];
  #board: string;
  /** The play that could still be withdrawn. */
  #lastPlay?: { seat: number; tiles: readonly Placed[]; score: number };
  #lastMover = -1;
  #doubts: string[] = [];

  constructor({ layout, board, scores }: Pick<Position, 'layout' | 'board' | 'scores'>) {
    this.#layout = layout;
    this.#board = board;
    this.#totals = [...scores];
  }

  /** The turn keeps its recorded score and total, whatever the doubts. */
  enter(entry: Entry): { turn: Turn; doubts: string[] } {
    this.#doubts = [];
    const { type, move, rack, score, total } = entry;
    const seat = this.#seatOf(entry);
    const { worth, ...found } = this.#examine(entry, seat);
    if (worth && !worth.includes(score))
      this.#doubts.push(
        `The score is recorded as ${signed(score)}, but works out as ${worth.map(signed).join(' or ')}.`,
      );
    const sum = (this.#totals[seat] ?? 0) + score;
    if (sum !== total) this.#doubts.push(`The total is recorded as ${total}, but adds up to ${sum}.`);
    this.#totals[seat] = total;
    if (isOwnTurn(type)) this.#lastMover = seat;
    return {
      turn: { type, seat, move, rack, tiles: [], words: [], score, total, ...found },
      doubts: this.#doubts,
    };
  }

  /** Where a nickname is shared, the running totals tell the players apart, and failing that the order of play. */
  #seatOf({ seats, type, score, total }: Entry): number {
    const fitting = seats.filter((seat) => (this.#totals[seat] ?? 0) + score === total);
    const likely = fitting.length > 0 ? fitting : seats;
    const from = this.#lastMover + (isOwnTurn(type) ? 1 : 0);
    return likely.find((seat) => seat >= from) ?? Math.min(...likely);
  }

  #examine(entry: Entry, seat: number): Finding {
    switch (entry.type) {
      case 'play':
        return this.#play(entry, seat);
      case 'withdrawn':
        return this.#withdraw(seat);
      case 'leftovers': {
        const value = totalValue(entry.move);
        return { worth: entry.score < 0 ? [-value] : [value, 2 * value] };
      }
      case 'challenge':
      case 'time':
        return {};
      default:
        return { worth: [0] };
    }
  }

  #play({ move: written, rack }: Entry, seat: number): Finding {
    const [start = '', word = ''] = written.split(' ');
    const play = examinePlay(
      { layout: this.#layout, board: this.#board },
      parsePlacement(this.#board, start, word),
    );
    if ('fault' in play) throw new Error(explainMisplay(play));
    const { move, tiles, score } = play;
    if (tiles.length > LARGEST_RACK)
      throw new Error(`The play lays ${tiles.length} tiles, more than a rack holds.`);

    // A partial rack may lack some of them, as long as it has room for them.
    const unlisted = without(tilesOf(tiles), rack);
    if (unlisted && rack.length + unlisted.length > Math.max(7, tiles.length))
      this.#doubts.push(`The rack ${rack} lacks the ${nameOfTile(unlisted.charAt(0))} that is played.`);
    const [extra] = without(tilesOf(tiles), without(TILE_SET, asRacked(this.#board)));
    if (extra) this.#doubts.push(`The tile set has no other ${nameOfTile(extra)}.`);

    this.#board = withTiles(this.#board, tiles);
    this.#lastPlay = { seat, tiles, score };
    return { move, tiles, words: play.words.map((formed) => formed.word), worth: [score] };
  }

  #withdraw(seat: number): Finding {
    const play = this.#lastPlay;
    if (play?.seat !== seat)
      throw new Error('Only the last play can be withdrawn, by the player who made it.');
    this.#board = withoutTiles(this.#board, play.tiles);
    this.#lastPlay = undefined;
    return { tiles: play.tiles, worth: [-play.score] };
  }
}
