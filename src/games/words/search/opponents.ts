// The computer opponents, from easy to master.
import { quote } from '../../../core/error-messages.ts';
import { finish, type Work } from '../../../core/pausable-work.ts';
import { roll, streamKey } from '../../../core/random.ts';
import { awaitsAcceptance } from '../rules/challenge.ts';
import { countBits, GRADES, type Lexicon } from '../rules/lexicon/graph.ts';
import { ACCEPT, CHALLENGE } from '../rules/parse-move.ts';
import { LEVELS, type Level, type View } from '../rules/state.ts';
import { checkView, type Question } from './arguments.ts';
import { BoardLines, type Placement } from './board-lines.ts';
import { wantsToChallenge } from './challenge-choice.ts';
import { Expert } from './expert.ts';
import { guessKnownWords, type Knowledge, type Vocabulary } from './likely-words.ts';
import { startMastersTurn, type TentativeMove } from './master.ts';
import {
  bestExchange,
  bestPlays,
  byWorth,
  type Evaluator,
  evaluatorFor,
  keepTiles,
  leaveEvaluator,
  type MoveOption,
  spellOption,
} from './move-options.ts';
import { PlayFinder } from './play-finder.ts';
import { Rack } from './rack.ts';
import { runSimulation } from './simulate.ts';

interface PlayStyle extends Knowledge {
  /** The range from which each turn's target score is drawn, for tiles that are worth as much as English ones. */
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

/** In words. A shorter list is taken to have only familiar ones. */
const LONG_LIST = 20_000;

function* bestKnownPlay(
  finder: PlayFinder,
  rack: Rack,
  evaluate: Evaluator,
  vocabulary: Vocabulary,
): Work<MoveOption | undefined> {
  const { lines } = finder;
  const isKnown = yield* guessKnownWords(lines.lexicon, lines.codes, vocabulary);
  const accepts = isKnown && ((play: Placement) => lines.wordsOf(play).every(isKnown));
  const [known] = yield* bestPlays(finder, rack, rack.whole, evaluate, 1, accepts);
  if (known || !isKnown) return known;
  // The guess may not suit the list, so any word is better than none. But a long list has odd two-letter words.
  const isFair = (play: Placement): boolean =>
    lines.lexicon.size < LONG_LIST || lines.wordsOf(play).every((word) => word.length > 2 || isKnown(word));
  const [other] = yield* bestPlays(finder, rack, rack.whole, evaluate, 1, isFair);
  return other;
}

/** The easier levels play as a weak player does: a familiar word of decent length that scores about enough. */
function* chooseCasually(view: View, lexicon: Lexicon, style: PlayStyle, seed: string): Work<string> {
  const { highestGrade, vocabulary, targetScores, crossingPenalty } = style;
  const [least, most] = targetScores;
  const finder = new PlayFinder(new BoardLines(view, lexicon, highestGrade));
  const { scale } = finder.lines.codes;
  const rack = new Rack(view.rack, finder.lines.codes);
  const leave = leaveEvaluator(rack);
  const key = streamKey(seed, `turn ${view.turn}`);
  let rolls = 0;
  const target = least + roll(key, rolls++, most - least + 1);

  const evaluate: Evaluator = (score, kept) =>
    LETTER_BONUS * Math.min(finder.end - finder.start, LONG_ENOUGH) -
    Math.abs(score / scale - target) -
    crossingPenalty * finder.crossings +
    // With an empty bag, all that matters of the tiles is to be rid of them.
    (view.inBag > 0
      ? (LEAVE_WEIGHT * leave(0, kept)) / scale + KEPT_BLANK_BONUS * countBits(kept & rack.blanks)
      : -(rack.points[kept] as number) / scale) +
    roll(key, rolls++, MOST_NOISE + 1);
  const play = yield* bestKnownPlay(finder, rack, evaluate, vocabulary);
  const option = play ?? bestExchange(rack, view.inBag, leave) ?? keepTiles(rack.whole, leave);
  return spellOption(option, finder.lines, rack);
}

const EASY: PlayStyle = {
  highestGrade: GRADES.everyday,
  vocabulary: [35, 200, 700, 700],
  targetScores: [10, 27],
  crossingPenalty: 3,
};
const MEDIUM: PlayStyle = {
  highestGrade: GRADES.common,
  vocabulary: [45, 300, 1200, 2000, 2000, 1000],
  targetScores: [20, 44],
  crossingPenalty: 1,
};
const HARD: Knowledge = { highestGrade: GRADES.known, vocabulary: [60, 600, 2000, 4000, 6000, 7000, 7000] };

/** The play or exchange that is worth most, without looking ahead. */
function* chooseGreedily(
  view: View,
  lexicon: Lexicon,
  { highestGrade, vocabulary }: Knowledge,
): Work<string> {
  const finder = new PlayFinder(new BoardLines(view, lexicon, highestGrade));
  const rack = new Rack(view.rack, finder.lines.codes);
  const evaluate = evaluatorFor(view, rack);
  const play = yield* bestKnownPlay(finder, rack, evaluate, vocabulary);
  const options = [play, bestExchange(rack, view.inBag, evaluate)].filter((option) => option !== undefined);
  const [best = keepTiles(rack.whole, evaluate)] = options.sort(byWorth);
  return spellOption(best, finder.lines, rack);
}

/** The expert's move. */
export function* hint({ view, lexicon }: Question): Work<{ move: string }> {
  const expert = new Expert(view, lexicon);
  const [best] = yield* expert.rank(1);
  return { move: expert.spell(best as MoveOption) };
}

export interface LevelQuestion extends Question {
  level: Level;
  seed: string;
}

const KNOWLEDGE: Partial<Record<Level, Knowledge>> = { easy: EASY, medium: MEDIUM, hard: HARD };

/** All of a turn but its simulation, which can be shared among workers. */
export function* choose(question: LevelQuestion): Work<TentativeMove> {
  const { view, lexicon, level, seed } = question;
  if (!LEVELS.includes(level))
    throw new Error(`level must be one of ${LEVELS.join(', ')}, not ${quote(level)}.`);
  if (view.seat === view.toPlay) {
    if (yield* wantsToChallenge(question, seed, KNOWLEDGE[level])) return { move: CHALLENGE };
    if (awaitsAcceptance(view)) return { move: ACCEPT };
  }
  switch (level) {
    case 'easy':
      return { move: yield* chooseCasually(view, lexicon, EASY, seed) };
    case 'medium':
      return { move: yield* chooseCasually(view, lexicon, MEDIUM, seed) };
    case 'hard':
      return { move: yield* chooseGreedily(view, lexicon, HARD) };
    case 'expert':
      return yield* hint(question);
    case 'master':
      return yield* startMastersTurn(question, seed);
  }
}

/** Always a legal move for the side to move, which may be to challenge or accept. The same arguments give the same move. */
export function chooseMove(view: View, lexicon: Lexicon, level: Level, seed = ''): string {
  checkView(view, lexicon);
  const { move, plan } = finish(choose({ view, lexicon, level, seed: String(seed) }));
  const [best] = plan ? finish(runSimulation({ view, lexicon }, plan)) : [];
  return best?.move ?? move;
}
