// What one seat's view can tell about a move. Each throws an Error naming what is wrong.
import { asMeant, checkHeld, checkListed, LEAST_TO_EXCHANGE } from '../rules/apply.ts';
import type { Lexicon } from '../rules/lexicon/index.ts';
import { type Move, PASS, parseMove, RESIGN } from '../rules/parse-move.ts';
import { examinePlay, explainMisplay } from '../rules/play.ts';
import type { Placed, View } from '../rules/state.ts';
import { sortTiles, tilesOf, without } from '../rules/tiles.ts';

/** A move whose tiles are on the rack, whether or not it could be made. */
export function readMove(view: View, text: string): Move {
  if (view.over) throw new Error('No game is in progress.');
  if (view.seat === undefined) throw new Error('No rack is showing.');
  const move = parseMove(view.board, text);
  const tiles = move.type === 'play' ? tilesOf(move.tiles) : move.type === 'exchange' ? move.tiles : '';
  if (without(tiles, view.rack)) throw new Error(`The rack lacks the tiles for ${text.trim()}.`);
  return move;
}

function checkPlay(view: View, laid: Placed[], lexicon: Lexicon | undefined): string {
  const play = examinePlay(view, asMeant(view.rack, laid));
  if ('fault' in play) throw new Error(explainMisplay(play));
  checkHeld(view.rack, tilesOf(play.tiles));
  const words = play.words.map(({ word }) => word);
  if (lexicon) checkListed(words, lexicon);
  return play.move;
}

function checkExchange({ rack, inBag }: View, tiles: string): string {
  checkHeld(rack, tiles);
  const needed = Math.max(LEAST_TO_EXCHANGE, tiles.length);
  if (inBag < needed) throw new Error(`That exchange needs ${needed} tiles in the bag, and it has ${inBag}.`);
  return `-${sortTiles(tiles)}`;
}

/** Gives the move in its standard spelling. A seat may resign out of turn. */
export function checkMove(view: View, text: string, lexicon: Lexicon | undefined): string {
  if (view.over) throw new Error('The game is over.');
  if (view.seat === undefined || !view.rack) throw new Error('No rack is showing.');
  if (view.resigned[view.seat]) throw new Error('This seat has resigned.');
  const move = parseMove(view.board, text);
  if (move.type === 'resign') return RESIGN;
  if (view.seat !== view.toPlay) throw new Error('It is not this seat’s turn.');
  if (move.type === 'play') return checkPlay(view, move.tiles, lexicon);
  return move.type === 'exchange' ? checkExchange(view, move.tiles) : PASS;
}
