import type { Work } from '../../../core/pausable-work.ts';
import { seatsInPlay } from '../rules/ending.ts';
import { GRADES, type Lexicon } from '../rules/lexicon/graph.ts';
import type { View } from '../rules/state.ts';
import { LARGEST_RACK } from '../rules/tiles.ts';
import { BoardLines } from './board-lines.ts';
import { searchEndgame } from './endgame.ts';
import {
  bestExchange,
  bestIncluding,
  bestPlays,
  distinct,
  type Evaluator,
  evaluatorFor,
  keepTiles,
  type MoveOption,
  spellOption,
  withoutLookalikes,
} from './move-options.ts';
import { PlayFinder } from './play-finder.ts';
import { playOut } from './play-out.ts';
import { Rack } from './rack.ts';

/** For one move, in the finder's steps. */
const BUDGET = 2_000_000;
/** With this few tiles in the bag, options are played out to the end. */
const SHORT_BAG = 7;
const PLAYED_OUT = 16;
/** Room for the same play to turn up in several places. */
const REPEATS = 4;

/** An imported game may show only part of a rack, or hold other tiles than the set does. */
function isAccountedFor({ held, inBag, unseen, rack, seat }: View): boolean {
  const total = held.reduce((sum, count) => sum + count, inBag);
  const areRacks = held.every((count) => count > 0 && count <= LARGEST_RACK);
  return areRacks && held[seat as number] === rack.length && total === unseen.length + rack.length;
}

/** Ranks the options of one seat's turn, as the level expert does. */
export class Expert {
  readonly rack: Rack;
  readonly evaluate: Evaluator;
  readonly #finder: PlayFinder;

  constructor(
    readonly view: View,
    lexicon: Lexicon,
    private readonly budget = BUDGET,
  ) {
    this.#finder = new PlayFinder(new BoardLines(view, lexicon, GRADES.rare));
    this.rack = new Rack(view.rack, this.#finder.lines.codes);
    this.evaluate = evaluatorFor(view, this.rack);
  }

  /** With two players and an empty bag, the unseen tiles are the other's rack. */
  get seesEveryTile(): boolean {
    const { view } = this;
    return view.inBag === 0 && view.players.length === 2 && isAccountedFor(view);
  }

  /** The `most` best options without looking ahead, best first. There is always one. */
  *#rankQuickly(most: number): Work<MoveOption[]> {
    const { rack, evaluate, view } = this;
    const plays = yield* bestPlays(this.#finder, rack, rack.whole, evaluate, most);
    const exchange = bestExchange(rack, view.inBag, evaluate);
    const options = exchange ? [...plays, exchange] : plays;
    return options.length > 0 ? bestIncluding(options, most, []) : [keepTiles(rack.whole, evaluate)];
  }

  /** The `most` best options, best first, with those in `also` valued in the same way. */
  *rank(most: number, also: MoveOption[] = []): Work<MoveOption[]> {
    const { rack, view, budget } = this;
    const finder = this.#finder;
    if (view.inBag > SHORT_BAG || !isAccountedFor(view) || seatsInPlay(view).length < 2) {
      const ranked = yield* this.#rankQuickly(REPEATS * most);
      return bestIncluding(withoutLookalikes([...ranked, ...also]), most, also);
    }
    if (this.seesEveryTile) {
      const endgame = {
        finder,
        mine: rack,
        theirs: new Rack(view.unseen, rack.codes),
        scoreless: view.scoreless,
        budget,
      };
      return yield* searchEndgame(endgame, most, also);
    }
    const options = distinct([...(yield* this.#rankQuickly(PLAYED_OUT)), ...also]);
    return yield* playOut({ finder, view, rack, budget }, options, most, also);
  }

  spell(option: MoveOption): string {
    return spellOption(option, this.#finder.lines, this.rack);
  }
}
