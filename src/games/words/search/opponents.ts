import { quote } from '../../../core/messages.ts';
import type { Work } from '../../../core/pausable-work.ts';
import { GRADES, type Lexicon } from '../rules/lexicon/graph.ts';
import { LEVELS, type Level, type View } from '../rules/state.ts';
import { chooseCasually, type Habits } from './casual.ts';
import { Expert } from './expert.ts';
import type { Option } from './options.ts';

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
