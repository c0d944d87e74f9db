import { quote } from '../../../core/error-messages.ts';
import { tilesExchanged } from './parse-move.ts';
import { checkState, clubRulesOf, type State, type Turn, type View } from './state.ts';
import { type TileSet, tileSetOf, tilesField } from './tile-sets/index.ts';
import { toRackTiles, without } from './tiles.ts';

function conceal(turn: Turn, set: TileSet): Turn {
  const exchanged = turn.type === 'exchange' ? tilesExchanged(turn.move, set) : '';
  return { ...turn, rack: '', move: exchanged ? `-${exchanged.length}` : turn.move };
}

/** What a seat may know, or without one a spectator. The score sheet shows every rack once the game is over. */
export function viewFor(state: State, seat?: number): View {
  checkState(state);
  if (seat !== undefined && !(Number.isInteger(seat) && seat in state.players)) {
    throw new RangeError(`seat must be a number from 0 to ${state.players.length - 1}, not ${quote(seat)}.`);
  }
  // Fields are listed, so that one added to the state stays hidden until it is added here.
  const {
    players,
    rackSize,
    lexicon,
    layout,
    board,
    scores,
    resigned,
    toPlay,
    turn,
    scoreless,
    over,
    ending,
  } = state;
  const set = tileSetOf(state);
  const rack = seat === undefined ? '' : (state.racks[seat] ?? '');
  const held = state.held ?? state.racks.map((tiles) => tiles.length);
  const offBoard = state.bag.length + state.racks.join('').length;
  const isOpen = over || state.script !== undefined;
  return {
    ...{ players, rackSize, lexicon, layout, board, scores, resigned, toPlay, turn, scoreless, over, ending },
    ...tilesField(set),
    ...clubRulesOf(state),
    ...(state.challengeable && { challengeable: true }),
    log: state.log.map((line) => (isOpen || line.seat === seat ? line : conceal(line, set))),
    seat,
    rack,
    held,
    inBag: Math.max(
      0,
      held.reduce((left, count) => left - count, offBoard),
    ),
    unseen: without(set.all, toRackTiles(board) + rack),
  };
}
