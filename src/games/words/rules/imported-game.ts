// An imported game is played like any other, except that its only legal move is the next one recorded.
import { coded } from '../../../core/coded-message.ts';
import { type Outcome, refuse } from '../../../core/rules.ts';
import { SCORELESS_ROUNDS, seatAfter, seatsInPlay } from './ending.ts';
import { withoutTiles, withTiles } from './grid.ts';
import { tilesExchanged } from './parse-move.ts';
import { type Ending, isOwnTurn, type State, type Turn } from './state.ts';
import { type TileSet, tileSetOf } from './tile-sets/index.ts';
import { tilesOf, toRackTiles, without } from './tiles.ts';

/** Bonuses, penalties and leftovers come with the move before them. A withdrawal changes the board, so it is one. */
export const isMove = ({ type }: Turn, index: number): boolean =>
  index === 0 || isOwnTurn(type) || type === 'withdrawn';

export function movesOf(script: readonly Turn[]): string[] {
  return script.filter(isMove).map(({ move }) => move);
}

/** The tiles that a line shows its player to have held just before it, the surest first. */
function tilesShown({ type, move, rack, tiles }: Turn, set: TileSet): string {
  if (type === 'withdrawn') return without(rack, tilesOf(tiles));
  const spent = type === 'exchange' ? tilesExchanged(move, set) : tilesOf(tiles);
  return spent + without(rack, spent);
}

/** The racks on bonus and penalty lines are often stale or made up, so those are passed over. */
function knownRack(state: State, seat: number): string {
  const { script = [], log, source } = state;
  const line = script
    .slice(log.length)
    .find((turn) => turn.seat === seat && turn.type !== 'challenge' && turn.type !== 'time');
  return line ? tilesShown(line, tileSetOf(state)) : (source?.lastRacks[seat] ?? '');
}

/** The turns tell whether the game reached its end. Some files leave out the leftovers. */
function endingOfFile(state: State): Ending {
  const inPlay = seatsInPlay(state).length;
  const hasEnded =
    state.log.some(({ type }) => type === 'leftovers') ||
    state.held?.includes(0) ||
    inPlay < 2 ||
    state.scoreless >= SCORELESS_ROUNDS * inPlay;
  return hasEnded ? 'recorded' : 'unfinished';
}

/** Sets the side to move and the racks for the next recorded line. Racks omit tiles that the set cannot supply. */
export function prepareNextTurn(state: State): State {
  const next = state.script?.[state.log.length];
  const toPlay = next?.seat ?? state.toPlay;
  const racks = state.players.map(() => '');
  const set = tileSetOf(state);
  let bag = without(set.all, toRackTiles(state.board));
  for (const seat of new Set([toPlay, ...racks.keys()])) {
    const known = knownRack(state, seat);
    const rack = set.sort(without(known, without(known, bag)).slice(0, state.held?.[seat]));
    racks[seat] = rack;
    bag = without(bag, rack);
  }
  return { ...state, toPlay, racks, bag, over: !next, ending: next ? undefined : endingOfFile(state) };
}

/** No draw is recorded, but their sizes follow from the number of tiles played. */
function heldAfter(state: State, board: string, { seat, tiles, type }: Turn): number[] {
  const { held = [], rackSize } = state;
  const offBoard = without(tileSetOf(state).all, toRackTiles(board)).length;
  const others = held.reduce((sum, count, other) => sum + (other === seat ? 0 : count), 0);
  const most = type === 'withdrawn' ? (held[seat] ?? 0) + tiles.length : rackSize;
  return held.with(seat, Math.max(0, Math.min(most, rackSize, offBoard - others)));
}

/** A withdrawn play is a scoreless turn after all, so the turns before it count again. */
function scorelessAfter({ scoreless, log }: State, { type, score }: Turn): number {
  if (isOwnTurn(type)) return score > 0 || type === 'resign' ? 0 : scoreless + 1;
  if (type !== 'withdrawn') return scoreless;
  const lines = log.filter(isMove);
  const scored = lines.findLastIndex(
    (line, index) => line.score > 0 && (lines[index + 1]?.type ?? type) !== 'withdrawn',
  );
  return lines.slice(scored + 1).filter((line) => isOwnTurn(line.type)).length;
}

function enter(state: State, line: Turn): State {
  const board = (line.type === 'withdrawn' ? withoutTiles : withTiles)(state.board, line.tiles);
  return {
    ...state,
    board,
    held: line.tiles.length > 0 ? heldAfter(state, board, line) : state.held,
    scores: state.scores.with(line.seat, line.total),
    resigned: line.type === 'resign' ? state.resigned.with(line.seat, true) : state.resigned,
    scoreless: scorelessAfter(state, line),
    toPlay: isOwnTurn(line.type) ? seatAfter(state, line.seat) : state.toPlay,
    log: [...state.log, line],
  };
}

export function applyRecordedMove(state: State, text: string): Outcome<State, Turn> {
  const ahead = state.script?.slice(state.log.length) ?? [];
  const move = ahead[0]?.move;
  if (move === undefined || text !== move)
    return refuse(
      coded('not-the-recorded-move', 'The game\'s next recorded move is "{move}".', { move: String(move) }),
    );
  const end = ahead.findIndex((line, index) => index > 0 && isMove(line, index));
  const events = end < 0 ? ahead : ahead.slice(0, end);
  return {
    ok: true,
    state: prepareNextTurn({ ...events.reduce(enter, state), turn: state.turn + 1 }),
    events,
    move,
  };
}
