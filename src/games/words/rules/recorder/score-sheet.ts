// Scores a recorded game's entries in order. Turns alternate, so an entry does not say whose it is.
// One that does not fit keeps its place and its turn, and scores nothing.
import { causeOf, codedError, errorFrom, type Text } from '../../../../core/coded-message.ts';
import { quote } from '../../../../core/error-messages.ts';
import { examinePlay, explainMisplay, type Play } from '../play.ts';
import type { Placed } from '../state.ts';
import { normalisePunctuation } from '../text-lines.ts';
import { tileSetOf } from '../tile-sets/index.ts';
import { tilesOf, without } from '../tiles.ts';
import {
  challengedPlay,
  checkSupply,
  enterBonus,
  enterEnd,
  enterExchange,
  enterPass,
  enterPlay,
  enterTimePenalty,
  enterWithdrawal,
  type Result,
  readTiles,
} from './enter-move.ts';
import { type Entry, firstStanding, otherSeat, type RecordedGame, type Standing } from './standing.ts';
import { parseTypedMove, type TypedMove, takesTurn } from './typed-move.ts';
import { inferBlanks, layWord } from './typed-word.ts';

/** An entry in its place. One that does not fit is as it was typed, and has no turns. */
export interface Row extends Result {
  readonly typed: TypedMove;
  readonly seat: number;
  readonly before: Standing;
  /** Why it does not fit. */
  readonly fault?: Text;
  /** A play's new tiles, as far as they can be read. */
  readonly laid: readonly Placed[];
  readonly play?: Play;
}

/** Without its sign, since the kind of move gives that. */
function readScore(entry: Entry, typed: TypedMove): number | undefined {
  const text = typed.score ?? normalisePunctuation(entry.score).trim();
  if (!text) return undefined;
  if (/^[+-]?\d{1,4}$/.test(text)) return Math.abs(Number(text));
  throw codedError('recorder-score', 'A score is a whole number below 10,000, not {text}.', {
    text: quote(text),
  });
}

/** A player may still pass, or lose a turn, in answer to the play that goes out. */
function checkNotOver({ held, isSettled }: Standing, { kind }: TypedMove): void {
  const hasGoneOut = held.includes(0) && (kind === 'play' || kind === 'exchange');
  if (hasGoneOut || (isSettled && kind !== 'time'))
    throw codedError('recorder-game-over', 'The game has ended before this move.');
}

function seatOf({ toPlay, held }: Standing, entry: Entry, typed: TypedMove): number {
  if (typed.kind === 'time') return entry.seat ?? 0;
  if (typed.kind === 'end' && held.includes(0)) return held.indexOf(0);
  return takesTurn(typed) ? toPlay : otherSeat(toPlay);
}

/** Never throws: what is wrong is the row's `fault`. */
export function enter(before: Standing, entry: Entry): Row {
  const typed = parseTypedMove(entry.move);
  const seat = seatOf(before, entry, typed);
  const toPlay = takesTurn(typed) ? otherSeat(seat) : before.toPlay;
  /** A play is shown on the board even if it turns out not to fit. */
  const shown: { laid: Placed[]; play?: Play } = { laid: [] };

  function readRack(): string {
    const rack = readTiles(entry.rack, tileSetOf(before), before.held[seat] ?? 0);
    checkSupply(before, rack);
    return rack;
  }

  function read(): Result {
    checkNotOver(before, typed);
    switch (typed.kind) {
      case 'play': {
        shown.laid = layWord(before, typed.start, typed.word);
        const [rack, written] = [readRack(), readScore(entry, typed)];
        const hasRoom = rack.length + without(tilesOf(shown.laid), rack).length <= (before.held[seat] ?? 0);
        if (!hasRoom) shown.laid = inferBlanks(before, shown.laid, rack, written);
        const play = examinePlay(before, shown.laid);
        if ('fault' in play) throw errorFrom(explainMisplay(play));
        shown.play = play;
        return enterPlay(before, play, rack, written);
      }
      case 'exchange':
        return enterExchange(before, typed, readRack());
      case 'pass':
        return enterPass(before, typed.kind, readRack());
      case 'lost':
        challengedPlay(before);
        return enterPass(before, typed.kind, readRack());
      case 'withdrawn':
        return enterWithdrawal(before);
      case 'bonus':
        return enterBonus(before, typed.score ? readScore(entry, typed) : undefined);
      case 'time':
        return enterTimePenalty(before, seat, readScore(entry, typed));
      case 'end':
        return enterEnd(before, typed, readScore(entry, typed));
      case 'unknown':
        // A rack is typed first, so its fault shows first.
        readRack();
        throw codedError(
          'recorder-move-unknown',
          'Tap where the word starts, or type 8H WORD across or H8 WORD down.',
        );
    }
  }

  try {
    const result = read();
    const scores = before.scores.map(
      (score, each) => result.turns.find((turn) => turn.seat === each)?.total ?? score,
    );
    const lastPlay = typed.kind === 'play' ? result.after.lastPlay : undefined;
    return { ...result, ...shown, typed, seat, before, after: { ...result.after, scores, toPlay, lastPlay } };
  } catch (error) {
    const after = { ...before, toPlay, lastPlay: undefined };
    return { ...shown, entry, typed, seat, before, after, turns: [], fault: causeOf(error) };
  }
}

/** A row for each entry, and the game after them all. */
export function scoreSheetOf(game: RecordedGame): { rows: Row[]; end: Standing } {
  let end = firstStanding(game);
  const rows: Row[] = [];
  for (const entry of game.entries) {
    const row = enter(end, entry);
    rows.push(row);
    end = row.after;
  }
  return { rows, end };
}
