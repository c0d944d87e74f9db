// The computer opponents, from easy to expert.
import { quote } from '../../../core/error-messages.ts';
import type { Work } from '../../../core/pausable-work.ts';
import { roll, streamKey } from '../../../core/random.ts';
import { countBits, GRADES, type Lexicon } from '../rules/lexicon/graph.ts';
import { LEVELS, type Level, type View } from '../rules/state.ts';
import { BoardLines } from './board-lines.ts';
import { Expert } from './expert.ts';
import {
  bestExchange,
  bestPlays,
  type Evaluator,
  keepTiles,
  leaveEvaluator,
  type MoveOption,
  spellOption,
} from './move-options.ts';
import { PlayFinder } from './play-finder.ts';
import { Rack } from './rack.ts';

interface PlayStyle {
  /** The highest grade of word that they play. */
  vocabulary: number;
  /** The range from which each turn's target score is drawn. */
  targetScores: readonly [number, number];
  /** The points taken off a play's worth for each crossing word. */
  crossingPenalty: number;
}

/** These are in points too. Only a word's first `LONG_ENOUGH` letters earn the bonus. */
const LETTER_BONUS = 2.5;
const LONG_ENOUGH = 6;
const KEPT_BLANK_BONUS = 7;
const MOST_NOISE = 4;
/** How much the kept tiles count, where for the expert they count 1. */
const LEAVE_WEIGHT = 0.25;

/** The easier levels play as a weak player does: a familiar word of decent length that scores about enough. */
function* chooseCasually(view: View, lexicon: Lexicon, style: PlayStyle, seed: string): Work<string> {
  const {
    vocabulary,
    targetScores: [least, most],
    crossingPenalty,
  } = style;
  const finder = new PlayFinder(new BoardLines(view, lexicon, vocabulary));
  const rack = new Rack(view.rack, finder.lines.codes);
  const leave = leaveEvaluator(rack);
  const key = streamKey(seed, `turn ${view.turn}`);
  let rolls = 0;
  const target = least + roll(key, rolls++, most - least + 1);

  const evaluate: Evaluator = (score, kept) =>
    LETTER_BONUS * Math.min(finder.end - finder.start, LONG_ENOUGH) -
    Math.abs(score - target) -
    crossingPenalty * finder.crossings +
    // With an empty bag, all that matters of the tiles is to be rid of them.
    (view.inBag > 0
      ? LEAVE_WEIGHT * leave(0, kept) + KEPT_BLANK_BONUS * countBits(kept & rack.blanks)
      : -(rack.points[kept] as number)) +
    roll(key, rolls++, MOST_NOISE + 1);
  const [play] = yield* bestPlays(finder, rack, rack.whole, evaluate, 1);
  const option = play ?? bestExchange(rack, view.inBag, leave) ?? keepTiles(rack.whole, leave);
  return spellOption(option, finder.lines, rack);
}

/** A view holds no hidden tile, so nothing here can peek. */
export interface Question {
  view: View;
  lexicon: Lexicon;
}

const EASY: PlayStyle = { vocabulary: GRADES.everyday, targetScores: [10, 27], crossingPenalty: 3 };
const MEDIUM: PlayStyle = { vocabulary: GRADES.common, targetScores: [20, 44], crossingPenalty: 1 };

/** The expert's move. */
export function* hint({ view, lexicon }: Question): Work<{ move: string }> {
  const expert = new Expert(view, lexicon);
  const [best] = yield* expert.rank(1);
  return { move: expert.spell(best as MoveOption) };
}

/** Always a legal move for the view's seat. The same question gets the same answer. */
export function* choose(question: Question & { level: Level; seed: string }): Work<{ move: string }> {
  const { view, lexicon, level, seed } = question;
  switch (level) {
    case 'easy':
      return { move: yield* chooseCasually(view, lexicon, EASY, seed) };
    case 'medium':
      return { move: yield* chooseCasually(view, lexicon, MEDIUM, seed) };
    case 'hard': {
      const player = new Expert(view, lexicon, GRADES.known);
      const [best] = yield* player.rankQuickly(1);
      return { move: player.spell(best as MoveOption) };
    }
    case 'expert':
      return yield* hint(question);
    default:
      throw new Error(`level must be one of ${LEVELS.join(', ')}, not ${quote(level)}.`);
  }
}
