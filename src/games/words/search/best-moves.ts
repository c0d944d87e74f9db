import { finish, type Work } from '../../../core/pausable-work.ts';
import { checkMayMoveOn } from '../rules/challenge.ts';
import { GRADES, type Lexicon } from '../rules/lexicon/graph.ts';
import type { View } from '../rules/state.ts';
import { tileSetOf } from '../rules/tile-sets/index.ts';
import { checkCount, checkView } from './arguments.ts';
import { BoardLines } from './board-lines.ts';
import {
  bestExchanges,
  byWorth,
  type Evaluator,
  evaluatorFor,
  inTenths,
  keepTiles,
  type MoveOption,
  spellOption,
} from './move-options.ts';
import { PlayFinder } from './play-finder.ts';
import { Rack } from './rack.ts';
import { codesOf } from './tile-codes.ts';
import { topPlays } from './top-plays.ts';

export interface RankedMove {
  /** A play, an exchange or a pass, in its standard spelling. */
  move: string;
  score: number;
  /** Its score and the worth of the tiles that it keeps, in points. */
  equity: number;
}

/** The `most` best plays and exchanges, best first. If there is neither, it gives a pass. */
export function* topOptions(
  finder: PlayFinder,
  rack: Rack,
  evaluate: Evaluator,
  inBag: number,
  most: number,
): Work<MoveOption[]> {
  const plays = yield* topPlays(finder, rack, evaluate, most);
  const options = [...plays, ...bestExchanges(rack, inBag, evaluate, most)].sort(byWorth).slice(0, most);
  return options.length > 0 ? options : [keepTiles(rack.whole, evaluate)];
}

/** The `count` best moves of a seat's view, the best first, without looking ahead. */
export function bestMoves(view: View, lexicon: Lexicon, count: number): RankedMove[] {
  checkView(view, lexicon);
  checkMayMoveOn(view);
  checkCount('count', count);
  const rack = new Rack(view.rack, codesOf(tileSetOf(view)));
  const finder = new PlayFinder(new BoardLines(view, lexicon, GRADES.impolite, rack));
  const options = finish(topOptions(finder, rack, evaluatorFor(view, rack), view.inBag, count));
  return options.map((option) => ({
    move: spellOption(option, finder.lines, rack),
    score: option.score,
    equity: inTenths(option.worth),
  }));
}
