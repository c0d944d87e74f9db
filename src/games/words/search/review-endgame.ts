// Follows an endgame of two players from its best move, so that a review can name the sequence that the move sets up.
import type { Work } from '../../../core/pausable-work.ts';
import { SCORELESS_ROUNDS } from '../rules/ending.ts';
import { withTiles } from '../rules/grid.ts';
import type { Lexicon } from '../rules/lexicon/graph.ts';
import { playIn } from '../rules/parse-move.ts';
import type { View } from '../rules/state.ts';
import { tileSetOf } from '../rules/tile-sets/index.ts';
import { tilesOf, without } from '../rules/tiles.ts';
import { hint } from './opponents.ts';
import type { LineMove, Reason } from './review-reason.ts';

interface Step extends LineMove {
  /** The opponent's, after the move. */
  view: View;
}

function stepBy(view: View, text: string): Step {
  const { tiles = [], words = [], score = 0 } = playIn(view, text) ?? {};
  const kept = without(view.rack, tilesOf(tiles));
  const { seat = 0 } = view;
  return {
    word: words[0]?.word ?? '',
    score,
    view: {
      ...view,
      board: withTiles(view.board, tiles),
      seat: 1 - seat,
      toPlay: 1 - seat,
      rack: view.unseen,
      unseen: kept,
      held: view.held.with(seat, kept.length),
      scoreless: score > 0 ? 0 : view.scoreless + 1,
    },
  };
}

/** As in the search, two passes end a line. */
function isLast({ word, view }: Step, before?: Step): boolean {
  return !view.unseen || view.scoreless >= 2 * SCORELESS_ROUNDS || (!word && before?.word === '');
}

/** What the tiles left gain for whoever made the last move. */
function leftoversAfter({ view }: Step): number {
  const set = tileSetOf(view);
  const theirs = set.totalValue(view.rack);
  return view.unseen ? theirs - set.totalValue(view.unseen) : 2 * theirs;
}

/** The best play of both sides after a move, if that adds up to the move's worth. */
export function* explainEndgame(
  view: View,
  lexicon: Lexicon,
  { move, worth }: { move: string; worth: number },
): Work<Reason | undefined> {
  let last = stepBy(view, move);
  const steps = [last];
  while (!isLast(last, steps.at(-2))) {
    last = stepBy(last.view, (yield* hint({ view: last.view, lexicon })).move);
    steps.push(last);
  }
  const gain = steps.reduceRight((later, { score }) => score - later, -leftoversAfter(last));
  const [, reply, finish] = steps;
  if (gain !== worth || !reply) return undefined;
  if (reply.word && finish && !finish.view.unseen)
    return { kind: 'out-in-two', reply: reply.word, finish: finish.word };
  return { kind: 'line', moves: steps.slice(1).map(({ word, score }) => ({ word, score })) };
}
