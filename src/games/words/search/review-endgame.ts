// Follows an endgame of two players from its best move, so that a review can name the sequence that the move sets up.
import type { Work } from '../../../core/pausable-work.ts';
import { withTiles } from '../rules/grid.ts';
import type { Lexicon } from '../rules/lexicon/graph.ts';
import { parseMove } from '../rules/parse-move.ts';
import { examinePlay } from '../rules/play.ts';
import type { View } from '../rules/state.ts';
import { tileSetOf } from '../rules/tile-sets/index.ts';
import { tilesOf, without } from '../rules/tiles.ts';
import { hint } from './opponents.ts';

interface Step {
  word: string;
  score: number;
  /** The opponent's, after the play. */
  view: View;
}

/** A pass is no step. */
function stepBy(view: View, text: string): Step | undefined {
  const move = parseMove(view, text);
  const play = move.type === 'play' ? examinePlay(view, move.tiles) : undefined;
  if (!play || 'fault' in play) return undefined;
  const kept = without(view.rack, tilesOf(play.tiles));
  const { seat = 0 } = view;
  return {
    word: play.words[0]?.word ?? '',
    score: play.score,
    view: {
      ...view,
      board: withTiles(view.board, play.tiles),
      seat: 1 - seat,
      toPlay: 1 - seat,
      rack: view.unseen,
      unseen: kept,
      held: view.held.with(seat, kept.length),
      scoreless: play.score > 0 ? 0 : view.scoreless + 1,
    },
  };
}

/** There is none once a player has gone out. */
function* bestStepAfter({ view }: Step, lexicon: Lexicon): Work<Step | undefined> {
  return view.unseen ? stepBy(view, (yield* hint({ view, lexicon })).move) : undefined;
}

/** The words of the best reply to a move and of the play that then goes out, if they add up to the move's worth. */
export function* findOutInTwo(
  view: View,
  lexicon: Lexicon,
  { move, worth }: { move: string; worth: number },
): Work<{ reply: string; finish: string } | undefined> {
  const first = stepBy(view, move);
  const reply = first && (yield* bestStepAfter(first, lexicon));
  const finish = reply && (yield* bestStepAfter(reply, lexicon));
  if (!finish || finish.view.unseen) return undefined;
  const leftovers = 2 * tileSetOf(view).totalValue(finish.view.rack);
  const gain = first.score - reply.score + finish.score + leftovers;
  return gain === worth ? { reply: reply.word, finish: finish.word } : undefined;
}
