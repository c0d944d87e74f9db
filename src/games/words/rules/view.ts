import { quote } from '../../../core/error-messages.ts';
import { checkState, type State, type Turn, type View } from './state.ts';
import { TILE_SET, toRackTiles, without } from './tiles.ts';

function conceal(turn: Turn): Turn {
  return {
    ...turn,
    rack: '',
    move: turn.move.replace(/^-([A-Z?]+)$/, (_, tiles: string) => `-${tiles.length}`),
  };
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
  const rack = seat === undefined ? '' : (state.racks[seat] ?? '');
  const held = state.held ?? state.racks.map((tiles) => tiles.length);
  const offBoard = state.bag.length + state.racks.join('').length;
  const isOpen = over || state.script !== undefined;
  return {
    ...{ players, rackSize, lexicon, layout, board, scores, resigned, toPlay, turn, scoreless, over, ending },
    log: state.log.map((line) => (isOpen || line.seat === seat ? line : conceal(line))),
    seat,
    rack,
    held,
    inBag: Math.max(
      0,
      held.reduce((left, count) => left - count, offBoard),
    ),
    unseen: without(TILE_SET, toRackTiles(board) + rack),
  };
}
