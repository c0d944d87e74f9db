import { quote } from '../../../core/messages.ts';
import type { Work } from '../../../core/pausable-work.ts';
import { roll, streamKey } from '../../../core/random.ts';
import { countBits, GRADES, type Lexicon } from '../rules/lexicon/graph.ts';
import { LEVELS, type Level, type View } from '../rules/state.ts';
import { Lines } from './board-lines.ts';
import { Expert } from './expert.ts';
import {
  bestExchange,
  bestPlays,
  type Judge,
  layingNothing,
  type Option,
  spellOption,
  withLeave,
} from './options.ts';
import { Finder } from './play-finder.ts';
import { BLANK_KIND, Rack } from './rack.ts';

// The easier opponents. A weak player does not pick at random: they look for a proper word among those they know,
// and settle for the first that scores well enough.

export interface Habits {
  /** The highest grade of word that they play. */
  vocabulary: number;
  /** The least and the most that they hope to score in a turn. */
  hopes: readonly [number, number];
  /** How much each crossing word puts them off a play, in points. */
  shyness: number;
}

/** The rest are in points too. A letter appeals only up to `LONG_ENOUGH`. */
const LETTER_APPEAL = 2.5;
const LONG_ENOUGH = 6;
const BLANK_THRIFT = 7;
const WHIM = 4;
/** How much of an expert's care for the tiles kept they have. */
const CARE = 0.25;

export function chooseCasually(view: View, lexicon: Lexicon, habits: Habits, seed: string): string {
  const {
    vocabulary,
    hopes: [least, most],
    shyness,
  } = habits;
  const finder = new Finder(new Lines(view, lexicon, vocabulary));
  const rack = new Rack(view.rack);
  const leave = withLeave(rack);
  const key = streamKey(seed, `turn ${view.turn}`);
  let rolls = 0;
  const hope = least + roll(key, rolls++, most - least + 1);

  const appeal: Judge = (score, kept) =>
    LETTER_APPEAL * Math.min(finder.end - finder.start, LONG_ENOUGH) -
    Math.abs(score - hope) -
    shyness * finder.crossings +
    // With an empty bag, all that matters of the tiles is to be rid of them.
    (view.inBag > 0
      ? CARE * leave(0, kept) + BLANK_THRIFT * countBits(kept & (rack.slots[BLANK_KIND] as number))
      : -(rack.points[kept] as number)) +
    roll(key, rolls++, WHIM + 1);
  const [play] = bestPlays(finder, rack, rack.whole, appeal, 1);
  const option = play ?? bestExchange(rack, view.inBag, leave) ?? layingNothing(rack.whole, leave);
  return spellOption(option, finder.lines, rack);
}

/** A view holds no hidden tile, so nothing here can peek. */
export interface Question {
  view: View;
  lexicon: Lexicon;
}

const EASY: Habits = { vocabulary: GRADES.everyday, hopes: [10, 27], shyness: 3 };
const MEDIUM: Habits = { vocabulary: GRADES.common, hopes: [20, 44], shyness: 1 };

/** The expert's move. */
export function* hint({ view, lexicon }: Question): Work<{ move: string }> {
  const expert = new Expert(view, lexicon);
  const [best] = yield* expert.rank(1);
  return { move: expert.spell(best as Option) };
}

/** Always a legal move for the view's seat. The same question gets the same answer. */
export function* choose(question: Question & { level: Level; seed: string }): Work<{ move: string }> {
  const { view, lexicon, level, seed } = question;
  switch (level) {
    case 'easy':
      return { move: chooseCasually(view, lexicon, EASY, seed) };
    case 'medium':
      return { move: chooseCasually(view, lexicon, MEDIUM, seed) };
    case 'hard': {
      const player = new Expert(view, lexicon, GRADES.known);
      return { move: player.spell(player.glance(1)[0] as Option) };
    }
    case 'expert':
      return yield* hint(question);
    default:
      throw new Error(`level must be one of ${LEVELS.join(', ')}, not ${quote(level)}.`);
  }
}
