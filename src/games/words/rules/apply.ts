import { causeOf, coded } from '../../../core/coded-message.ts';
import { type Outcome, refuse } from '../../../core/rules.ts';
import { endingAfter, leftovers, seatAfter } from './ending.ts';
import { withTiles } from './grid.ts';
import { applyRecordedMove } from './imported-game.ts';
import { checkLexicon, hasWord, type Lexicon } from './lexicon/graph.ts';
import { type Move, PASS, parseMove, RESIGN, resignationOf } from './parse-move.ts';
import { examinePlay, explainMisplay, type Play, type Spaces } from './play.ts';
import { checkState, type Placed, type State, type Turn } from './state.ts';
import { nameOfTile, shuffleIntoBag, sortTiles, tilesOf, without } from './tiles.ts';

export const LEAST_TO_EXCHANGE = 7;

/** A turn's line on the score sheet, and what it changes besides the score. */
interface Action {
  line: Pick<Turn, 'type' | 'move'> & Partial<Turn>;
  changes: Partial<State>;
}

const rackOf = (state: State): string => state.racks[state.toPlay] ?? '';

function checkHeld(rack: string, tiles: string): void {
  const [missing] = without(tiles, rack);
  if (!missing) return;
  throw new Error(`The rack has ${rack.includes(missing) ? 'no other' : 'no'} ${nameOfTile(missing)}.`);
}

/** Gives up tiles from the rack, and draws until it is full or the bag is empty. */
function refill(state: State, spent: string): Pick<State, 'racks' | 'bag'> {
  const kept = without(rackOf(state), spent);
  const drawn = state.bag.slice(0, state.rackSize - kept.length);
  return {
    racks: state.racks.with(state.toPlay, sortTiles(kept + drawn)),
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
  const unlisted = unlistedWords(play, lexicon);
  const last = unlisted.pop();
  if (!last) return;
  const subject = unlisted.length > 0 ? `${unlisted.join(', ')} and ${last} are` : `${last} is`;
  throw new Error(`${subject} not in the word list.`);
}

export function checkPlay(spaces: Spaces, rack: string, laid: Placed[], lexicon?: Lexicon): Play {
  const play = examinePlay(spaces, fixLowerCaseWord(rack, laid));
  if ('fault' in play) throw new Error(explainMisplay(play));
  checkHeld(rack, tilesOf(play.tiles));
  if (lexicon) checkListed(play, lexicon);
  return play;
}

/** Gives the tiles in their standard order. */
export function checkExchange(rack: string, inBag: number, tiles: string): string {
  checkHeld(rack, tiles);
  const needed = Math.max(LEAST_TO_EXCHANGE, tiles.length);
  if (inBag < needed) throw new Error(`That exchange needs ${needed} tiles in the bag, and it has ${inBag}.`);
  return sortTiles(tiles);
}

function lay(state: State, laid: Placed[], lexicon?: Lexicon): Action {
  const { move, tiles, words, score } = checkPlay(state, rackOf(state), laid, lexicon);
  const changes = { ...refill(state, tilesOf(tiles)), board: withTiles(state.board, tiles) };
  return { line: { type: 'play', move, tiles, words: words.map(({ word }) => word), score }, changes };
}

function exchange(state: State, tiles: string): Action {
  const returned = checkExchange(rackOf(state), state.bag.length, tiles);
  const { racks, bag } = refill(state, returned);
  const { seed, returns } = state;
  const changes = {
    racks,
    bag: shuffleIntoBag(bag, returned, seed, `exchange ${state.turn}`, returns),
    ...(returns && { returns: returns.slice(returned.length) }),
  };
  return { line: { type: 'exchange', move: `-${returned}` }, changes };
}

function resign(state: State, seat: number): Action {
  if (!(seat in state.players)) throw new Error(`There is no player ${seat + 1}.`);
  if (state.resigned[seat]) throw new Error(`Player ${seat + 1} has already resigned.`);
  return {
    line: { type: 'resign', move: RESIGN, seat },
    changes: { resigned: state.resigned.with(seat, true) },
  };
}

function act(state: State, move: Move, lexicon?: Lexicon): Action {
  switch (move.type) {
    case 'play':
      return lay(state, move.tiles, lexicon);
    case 'exchange':
      return exchange(state, move.tiles);
    case 'pass':
      return { line: { type: 'pass', move: PASS }, changes: {} };
    case 'resign':
      return resign(state, move.seat ?? state.toPlay);
  }
}

function enter(state: State, turn: Turn): State {
  return { ...state, scores: state.scores.with(turn.seat, turn.total), log: [...state.log, turn] };
}

function takeTurn(before: State, { line, changes }: Action): State {
  const seat = line.seat ?? before.toPlay;
  const score = line.score ?? 0;
  const total = (before.scores[seat] ?? 0) + score;
  const scoreless = score > 0 || line.type === 'resign' ? 0 : before.scoreless + 1;
  const turn = { seat, rack: before.racks[seat] ?? '', tiles: [], words: [], score, total, ...line };
  const state = enter({ ...before, ...changes, scoreless, turn: before.turn + 1 }, turn);

  const next = seat === before.toPlay ? { ...state, toPlay: seatAfter(state, seat) } : state;
  const ending = endingAfter(state, seat);
  if (!ending) return next;
  const settled = ending === 'resigned' ? next : leftovers(next).reduce(enter, next);
  return { ...settled, over: true, ending };
}

/**
 * Plays a move for the side to move, or any player's resignation. The events are the lines that it adds to the score sheet. Words are checked only
 * when a lexicon is given, and never in an imported game. Throws a TypeError if the state or the lexicon is not one.
 */
export function apply(state: State, text: string, lexicon?: Lexicon): Outcome<State, Turn> {
  checkState(state);
  if (lexicon !== undefined) checkLexicon(lexicon);
  if (state.over) return refuse(coded('game-over', 'The game is over.'));
  if (state.script) return applyRecordedMove(state, text);
  try {
    const action = act(state, parseMove(state.board, text), lexicon);
    const after = takeTurn(state, action);
    const { seat = state.toPlay } = action.line;
    const move = seat === state.toPlay ? action.line.move : resignationOf(seat);
    return { ok: true, state: after, events: after.log.slice(state.log.length), move };
  } catch (error) {
    // The rules refuse a move with a plain Error. Any other kind is a fault in a program.
    if (!(error instanceof Error) || error.name !== 'Error') throw error;
    return refuse(causeOf(error));
  }
}
