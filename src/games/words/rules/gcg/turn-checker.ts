// Follows a GCG file's turns on a board. What cannot have happened is refused, and what only looks wrong is a warning.
import { type CodedMessage, coded, codedError, errorFrom } from '../../../../core/coded-message.ts';
import { USUAL_RACK } from '../file-notation.ts';
import { along, EMPTY_BOARD, withoutTiles, withTiles } from '../grid.ts';
import { LAYOUTS } from '../layouts.ts';
import { largeBoardError } from '../other-rules.ts';
import { parsePlacement, parseStart, tilesExchanged } from '../parse-move.ts';
import { examinePlay, explainMisplay, type Play } from '../play.ts';
import { isOwnTurn, type Placed, type Position, type Turn } from '../state.ts';
import { type TileSet, tileSetOf } from '../tile-sets/index.ts';
import { BLANK, LARGEST_RACK, tilesOf, toRackTiles, without } from '../tiles.ts';
import { type TurnLine, tilesLeftOver } from './turns.ts';

/** What checking a line on the board finds. `worth` has the scores that would be right, if that can be known. */
type Finding = Partial<Pick<Turn, 'move' | 'tiles' | 'words'>> & { worth?: number[] };

const signed = (score: number): string => `${score < 0 ? '' : '+'}${score}`;

/** Quackle does not name its board, but the first word on a 21 × 21 one covers K11. */
function coversLargeCentre(start: string, word: string): boolean {
  const { cell, direction } = parseStart(start);
  const centre = parseStart('K11').cell;
  return [...word].some((_, index) => along(cell, direction, index) === centre);
}

function warnOfScore(recorded: number, [right = 0, doubled]: number[]): CodedMessage {
  const values = { recorded: signed(recorded), right: signed(right) };
  return doubled === undefined
    ? coded('gcg-wrong-score', 'The score is recorded as {recorded}, but works out as {right}.', values)
    : coded(
        'gcg-wrong-leftovers',
        'The score is recorded as {recorded}, but works out as {right} or {doubled}.',
        { ...values, doubled: signed(doubled) },
      );
}

/** `racks` and `tile` are as a file writes them. */
function warnOfSupply(racks: string[], tile: string): CodedMessage {
  const values = { racks, tile };
  if (racks.length > 1) {
    return tile === BLANK
      ? coded(
          'racks-extra-blank',
          'The racks {racks} have more of the tile blank than the set has left.',
          values,
        )
      : coded(
          'racks-extra-tile',
          'The racks {racks} have more of the tile {tile} than the set has left.',
          values,
        );
  }
  return tile === BLANK
    ? coded('rack-extra-blank', 'The rack {racks} has more of the tile blank than the set has left.', values)
    : coded('rack-extra-tile', 'The rack {racks} has more of the tile {tile} than the set has left.', values);
}

export function warnOfUnlisted(type: Turn['type'], rack: string, tile: string): CodedMessage {
  const values = { rack, tile };
  if (type === 'play') {
    return tile === BLANK
      ? coded('played-blank-unlisted', 'The rack {rack} lacks the blank that is played.', values)
      : coded('played-tile-unlisted', 'The rack {rack} lacks the {tile} that is played.', values);
  }
  return tile === BLANK
    ? coded('exchanged-blank-unlisted', 'The rack {rack} lacks the blank that is exchanged.', values)
    : coded('exchanged-tile-unlisted', 'The rack {rack} lacks the {tile} that is exchanged.', values);
}

function warnOfSpent(tile: string): CodedMessage {
  return tile === BLANK
    ? coded('set-no-other-blank', 'The tile set has no other blank.')
    : coded('set-no-other-tile', 'The tile set has no other {tile}.', { tile });
}

/** How badly a file suits the set that it is read in. */
export interface Misfit {
  /** The plays whose recorded scores the set does not give. */
  plays: number;
  /** The other lines with such a score, and the tiles that the set has too few of. */
  others: number;
}

export class TurnChecker {
  readonly set: TileSet;
  readonly rackSize: number;
  readonly #layout: string;
  readonly #totals: number[];
  #board: string;
  /** The play that could still be withdrawn. */
  #lastPlay?: { seat: number; tiles: readonly Placed[]; score: number };
  #lastMover = -1;
  #warnings: CodedMessage[] = [];
  /** The types of the lines whose scores were wrong. */
  readonly #wronglyScored: Turn['type'][] = [];
  /** One tile too many would otherwise be reported at every turn that it is held. */
  readonly #reportedExtras = new Set<string>();

  constructor(
    { tiles, layout, board, scores }: Pick<Position, 'tiles' | 'layout' | 'board' | 'scores'>,
    rackSize: number,
  ) {
    this.set = tileSetOf({ tiles });
    this.rackSize = rackSize;
    this.#layout = layout;
    this.#board = board;
    this.#totals = [...scores];
  }

  get misfit(): Misfit {
    const plays = this.#wronglyScored.filter((type) => type === 'play').length;
    return { plays, others: this.#wronglyScored.length - plays + this.#reportedExtras.size };
  }

  /** Enters the best of a line's readings. The turn keeps its recorded score and total, whatever the warnings. */
  enter(readings: TurnLine[]): { turn: Turn; warnings: CodedMessage[] } {
    const faults = readings.length > 1 ? readings.map((reading) => this.#faultsOf(reading)) : [0];
    const line = readings[faults.indexOf(Math.min(...faults))] as TurnLine;
    this.#warnings = [];
    const { type, move, rack, score, total } = line;
    const seat = this.#seatOf(line);
    const { worth, ...found } = this.#examine(line, seat);
    if (worth && !worth.includes(score)) {
      this.#warnings.push(warnOfScore(score, worth));
      this.#wronglyScored.push(type);
    }
    const sum = (this.#totals[seat] ?? 0) + score;
    if (sum !== total)
      this.#warnings.push(
        coded('gcg-wrong-total', 'The total is recorded as {total}, but adds up to {sum}.', { total, sum }),
      );
    this.#totals[seat] = total;
    if (isOwnTurn(type)) this.#lastMover = seat;
    return {
      turn: { type, seat, move, rack, tiles: [], words: [], score, total, ...found },
      warnings: this.#warnings,
    };
  }

  /** A warning if the board leaves too few tiles for these racks together. */
  checkSupply(...racks: string[]): CodedMessage[] {
    const extra = this.#findExtra(racks.join(''));
    if (!extra) return [];
    const holders = racks.filter((rack) => rack.includes(extra)).map((rack) => this.set.format(rack));
    return [warnOfSupply(holders, this.set.labelOf(extra))];
  }

  #extrasIn(tiles: string): string {
    return without(tiles, without(this.set.all, toRackTiles(this.#board)));
  }

  #findExtra(tiles: string): string | undefined {
    const extra = [...this.#extrasIn(tiles)].find((tile) => !this.#reportedExtras.has(tile));
    if (extra) this.#reportedExtras.add(extra);
    return extra;
  }

  /** A partial rack may lack some of the tiles that are spent, as long as it has room for them. */
  #checkSpent({ type, rack }: TurnLine, spent: string): void {
    const set = this.set;
    const unlisted = without(spent, rack);
    if (unlisted && rack.length + unlisted.length > Math.max(USUAL_RACK, spent.length))
      this.#warnings.push(warnOfUnlisted(type, set.format(rack), set.labelOf(unlisted.charAt(0))));
    const extra = this.#findExtra(spent);
    if (extra) this.#warnings.push(warnOfSpent(set.labelOf(extra)));
    this.#warnings.push(...this.checkSupply(rack));
  }

  /** How much speaks against a reading of a line. The score is the surest sign. */
  #faultsOf(line: TurnLine): number {
    const { type, move, rack, score } = line;
    let tiles = type === 'exchange' ? tilesExchanged(move, this.set) : '';
    let worth = [score];
    if (type === 'leftovers') {
      tiles = tilesLeftOver(line, this.set);
      worth = this.#worthOfLeftovers(line);
    } else if (type === 'play') {
      try {
        const play = this.#findPlay(move);
        tiles = tilesOf(play.tiles);
        worth = [play.score];
      } catch {
        return Infinity;
      }
    }
    const signs = [rack.length > this.rackSize, rack && without(tiles, rack), this.#extrasIn(rack)];
    return signs.filter(Boolean).length + (worth.includes(score) ? 0 : signs.length + 1);
  }

  #worthOfLeftovers(line: TurnLine): number[] {
    const value = this.set.totalValue(tilesLeftOver(line, this.set));
    return line.score < 0 ? [-value] : [value, 2 * value];
  }

  /** Where a nickname is shared, the running totals tell the players apart, and failing that the order of play. */
  #seatOf({ seats, type, score, total }: TurnLine): number {
    const fitting = seats.filter((seat) => (this.#totals[seat] ?? 0) + score === total);
    const likely = fitting.length > 0 ? fitting : seats;
    const from = this.#lastMover + (isOwnTurn(type) ? 1 : 0);
    return likely.find((seat) => seat >= from) ?? Math.min(...likely);
  }

  #examine(line: TurnLine, seat: number): Finding {
    switch (line.type) {
      case 'play':
        return this.#play(line, seat);
      case 'withdrawn':
        return this.#withdraw(seat);
      case 'leftovers':
        this.#warnings.push(...this.checkSupply(tilesLeftOver(line, this.set)));
        return { worth: this.#worthOfLeftovers(line) };
      case 'challenge':
      case 'time':
        return {};
      default:
        this.#checkSpent(line, line.type === 'exchange' ? tilesExchanged(line.move, this.set) : '');
        return { worth: [0] };
    }
  }

  #findPlay(move: string): Play {
    const [start = '', word = ''] = move.split(' ');
    const isFirstOnUsualBoard = this.#board === EMPTY_BOARD && this.#layout === LAYOUTS.tournament;
    if (isFirstOnUsualBoard && coversLargeCentre(start, word)) throw largeBoardError();
    const spaces = { tiles: this.set.id, layout: this.#layout, board: this.#board };
    const play = examinePlay(spaces, parsePlacement(spaces, start, word, { allowsSplit: true }));
    if ('fault' in play) throw errorFrom(explainMisplay(play));
    if (play.tiles.length > LARGEST_RACK)
      throw codedError(
        'gcg-play-too-long',
        'The play lays {count} tile, more than a rack holds. | The play lays {count} tiles, more than a rack holds.',
        { count: play.tiles.length },
      );
    return play;
  }

  #play(line: TurnLine, seat: number): Finding {
    const play = this.#findPlay(line.move);
    const { move, tiles, score } = play;
    this.#checkSpent(line, tilesOf(tiles));
    this.#board = withTiles(this.#board, tiles);
    this.#lastPlay = { seat, tiles, score };
    return { move, tiles, words: play.words.map((formed) => formed.word), worth: [score] };
  }

  #withdraw(seat: number): Finding {
    const play = this.#lastPlay;
    if (play?.seat !== seat)
      throw codedError('gcg-withdrawal', 'Only the last play can be withdrawn, by the player who made it.');
    this.#board = withoutTiles(this.#board, play.tiles);
    this.#lastPlay = undefined;
    return { tiles: play.tiles, worth: [-play.score] };
  }
}
