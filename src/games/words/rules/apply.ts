import { causeOf, coded, codedError, errorFrom } from '../../../core/coded-message.ts';
import { type Outcome, refuse } from '../../../core/rules.ts';
import {
  awaitsAcceptance,
  checkMayMoveOn,
  checkOpenPlay,
  judgeChallenge,
  upholdPlay,
  withdrawPlay,
} from './challenge.ts';
import { joinOvertime, MOST_OVERTIME, splitOvertime } from './clock.ts';
import { endingAfter, leftovers, seatAfter, timePenalties } from './ending.ts';
import { withTiles } from './grid.ts';
import { applyRecordedMove } from './imported-game.ts';
import { checkLexicon, hasWord, type Lexicon } from './lexicon/graph.ts';
import {
  ACCEPT,
  judgedChallenge,
  type Move,
  PASS,
  parseMove,
  RESIGN,
  resignationOf,
  TIMEOUT,
} from './parse-move.ts';
import { examinePlay, explainMisplay, type Play, type Spaces } from './play.ts';
import { checkState, type Placed, type State, type Turn } from './state.ts';
import { type HasTiles, type TileSet, tileSetOf } from './tile-sets/index.ts';
import { BLANK, returnToBag, tilesOf, without } from './tiles.ts';

export const LEAST_TO_EXCHANGE = 7;

/** A turn's line on the score sheet, and what it changes besides the score. */
interface Action {
  line: Pick<Turn, 'type' | 'move'> & Partial<Turn>;
  changes: Partial<State>;
}

/** The state after a move, and the move in its standard spelling. */
interface Step {
  state: State;
  move: string;
}

const PASSING: Action = { line: { type: 'pass', move: PASS }, changes: {} };

const rackOf = (state: State): string => state.racks[state.toPlay] ?? '';

function checkHeld(set: TileSet, rack: string, tiles: string): void {
  const [missing] = without(tiles, rack);
  if (!missing) return;
  const tile = set.labelOf(missing);
  if (rack.includes(missing)) {
    throw missing === BLANK
      ? codedError('rack-no-other-blank', 'The rack has no other blank.')
      : codedError('rack-no-other-tile', 'The rack has no other {tile}.', { tile });
  }
  throw missing === BLANK
    ? codedError('rack-no-blank', 'The rack has no blank.')
    : codedError('rack-no-tile', 'The rack has no {tile}.', { tile });
}

/** Gives up tiles from the rack, and draws until it is full or the bag is empty. */
function refill(state: State, spent: string): Pick<State, 'racks' | 'bag'> {
  const kept = without(rackOf(state), spent);
  const drawn = state.bag.slice(0, state.rackSize - kept.length);
  return {
    racks: state.racks.with(state.toPlay, tileSetOf(state).sort(kept + drawn)),
    bag: state.bag.slice(drawn.length),
  };
}

/** A word typed wholly in lower case means ordinary tiles, unless the rack has that many blanks. */
function fixLowerCaseWord(rack: string, tiles: Placed[]): Placed[] {
  const isMistyped = /^\?+$/.test(tilesOf(tiles)) && without(tilesOf(tiles), rack) !== '';
  return isMistyped ? tiles.map(({ cell, letter }) => ({ cell, letter: letter.toUpperCase() })) : tiles;
}

export function unlistedWords({ words }: Play, lexicon: Lexicon): string[] {
  return [...new Set(words.map(({ word }) => word))].filter((word) => !hasWord(lexicon, word));
}

function checkListed(play: Play, lexicon: Lexicon): void {
  const words = unlistedWords(play, lexicon);
  if (words.length === 0) return;
  throw codedError('words-unlisted', '{words} is not in the word list. | {words} are not in the word list.', {
    words,
    count: words.length,
  });
}

export function checkPlay(spaces: Spaces, rack: string, laid: Placed[], lexicon?: Lexicon): Play {
  const play = examinePlay(spaces, fixLowerCaseWord(rack, laid));
  if ('fault' in play) throw errorFrom(explainMisplay(play));
  checkHeld(tileSetOf(spaces), rack, tilesOf(play.tiles));
  if (play.splitTile)
    throw codedError('tile-split', '{tile} is one tile, and cannot be made from two.', {
      tile: play.splitTile,
    });
  if (lexicon) checkListed(play, lexicon);
  return play;
}

/** Gives the move in its standard spelling. */
export function checkExchange(game: HasTiles, rack: string, inBag: number, tiles: string): string {
  const set = tileSetOf(game);
  checkHeld(set, rack, tiles);
  const needed = Math.max(LEAST_TO_EXCHANGE, tiles.length);
  if (inBag < needed)
    throw codedError('bag-too-small', 'That exchange needs {needed} tiles in the bag, and it has {inBag}.', {
      needed,
      inBag,
    });
  return `-${set.format(set.sort(tiles))}`;
}

function lay(state: State, laid: Placed[], lexicon?: Lexicon): Action {
  checkMayMoveOn(state);
  const { move, tiles, words, score } = checkPlay(
    state,
    rackOf(state),
    laid,
    state.challenge ? undefined : lexicon,
  );
  const changes: Partial<State> = {
    ...refill(state, tilesOf(tiles)),
    board: withTiles(state.board, tiles),
    ...(state.challenge && { challengeable: true, scorelessBeforePlay: state.scoreless }),
  };
  return { line: { type: 'play', move, tiles, words: words.map(({ word }) => word), score }, changes };
}

function exchange(state: State, tiles: string): Action {
  checkMayMoveOn(state);
  const move = checkExchange(state, rackOf(state), state.bag.length, tiles);
  const returned = tileSetOf(state).sort(tiles);
  const { racks, bag } = refill(state, returned);
  const changes = { racks, ...returnToBag({ ...state, bag }, returned, `exchange ${state.turn}`) };
  return { line: { type: 'exchange', move }, changes };
}

/** An open play stays open, for whoever is to move next. */
function resign(state: State, seat: number, timedOut?: true): Action {
  if (!(seat in state.players))
    throw codedError('no-such-player', 'There is no player {number}.', { number: seat + 1 });
  if (state.resigned[seat])
    throw codedError('already-resigned', 'Player {number} has already resigned.', { number: seat + 1 });
  if (timedOut && !state.clock) throw codedError('no-clock', 'This game has no clock.');
  return {
    line: { type: 'resign', move: RESIGN, seat, ...(timedOut && { timedOut }) },
    changes: {
      resigned: state.resigned.with(seat, true),
      ...(state.challengeable && { challengeable: true, scorelessBeforePlay: 0 }),
    },
  };
}

function enter(state: State, turn: Turn): State {
  return { ...state, scores: state.scores.with(turn.seat, turn.total), log: [...state.log, turn] };
}

function closePlay(state: State): State {
  if (!state.challengeable) return state;
  const { challengeable: _open, scorelessBeforePlay: _before, ...closed } = state;
  return closed;
}

function endIfOver(state: State, seat: number): State {
  const ending = endingAfter(state, seat);
  if (!ending) return state;
  const settled = ending === 'resigned' ? state : leftovers(state).reduce(enter, state);
  return { ...closePlay(settled), over: true, ending };
}

function takeTurn(before: State, { line, changes }: Action): Step {
  const seat = line.seat ?? before.toPlay;
  const score = line.score ?? 0;
  const total = (before.scores[seat] ?? 0) + score;
  const scoreless = score > 0 || line.type === 'resign' ? 0 : before.scoreless + 1;
  const turn = { seat, rack: before.racks[seat] ?? '', tiles: [], words: [], score, total, ...line };
  const state = enter({ ...closePlay(before), ...changes, scoreless }, turn);

  if (seat !== before.toPlay) return { state: endIfOver(state, seat), move: resignationOf(seat) };
  const next = { ...state, toPlay: seatAfter(state, seat) };
  return { state: endIfOver(next, seat), move: line.timedOut ? TIMEOUT : line.move };
}

function accept(state: State): Step {
  const { seat } = checkOpenPlay(state);
  return { state: endIfOver(closePlay(state), seat), move: ACCEPT };
}

function challenge(before: State, lexicon?: Lexicon, claim?: boolean): Step {
  const play = checkOpenPlay(before);
  const isWon = judgeChallenge(play, lexicon, claim);
  const { line, changes } = (isWon ? withdrawPlay : upholdPlay)(before, play);
  const total = (before.scores[line.seat] ?? 0) + line.score;
  const state = endIfOver(enter({ ...closePlay(before), ...changes }, { ...line, total }), play.seat);
  const losesTurn = !isWon && state.challenge === 'double' && !state.over;
  return { state: losesTurn ? takeTurn(state, PASSING).state : state, move: judgedChallenge(isWon) };
}

function act(state: State, move: Move, lexicon?: Lexicon): Step {
  switch (move.type) {
    case 'play':
      return takeTurn(state, lay(state, move.tiles, lexicon));
    case 'exchange':
      return takeTurn(state, exchange(state, move.tiles));
    case 'pass':
      return awaitsAcceptance(state) ? accept(state) : takeTurn(state, PASSING);
    case 'resign':
      return takeTurn(state, resign(state, move.seat ?? state.toPlay, move.timedOut));
    case 'accept':
      return accept(state);
    case 'challenge':
      return challenge(state, lexicon, move.isWon);
  }
}

/** Only the move that ends the game keeps its overtime, and only if there is any. */
function chargeOvertime({ state, move }: Step, overtime?: readonly number[]): Step {
  if (!overtime) return { state, move };
  if (!state.clock) throw codedError('no-clock', 'This game has no clock.');
  if (overtime.length !== state.players.length || overtime.some((minutes) => minutes > MOST_OVERTIME))
    throw new Error(`overtime must give each player's minutes, from 0 to ${MOST_OVERTIME}.`);
  const penalties = state.over ? timePenalties(state, overtime) : [];
  if (penalties.length === 0) return { state, move };
  return { state: penalties.reduce(enter, state), move: joinOvertime(move, overtime) };
}

/**
 * Plays a move for the side to move, or any player's resignation. The events are the lines that it adds to the score sheet. Words are checked only
 * when a lexicon is given, and never in an imported game. Under a challenge rule they are checked only by a challenge. Throws a TypeError if the
 * state or the lexicon is not one.
 */
export function apply(state: State, text: string, lexicon?: Lexicon): Outcome<State, Turn> {
  checkState(state);
  if (lexicon !== undefined) checkLexicon(lexicon);
  if (state.over) return refuse(coded('game-over', 'The game is over.'));
  if (state.script) return applyRecordedMove(state, text);
  try {
    const step = act(state, parseMove(state, text), lexicon);
    const { state: after, move } = chargeOvertime(step, splitOvertime(text).overtime);
    const events = after.log.slice(state.log.length);
    return { ok: true, state: { ...after, turn: state.turn + 1 }, events, move };
  } catch (error) {
    // The rules refuse a move with a plain Error. Any other kind is a fault in a program.
    if (!(error instanceof Error) || error.name !== 'Error') throw error;
    return refuse(causeOf(error));
  }
}
