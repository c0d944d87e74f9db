import type { Work } from '../../../core/pausable-work.ts';
import type { Lexicon } from '../rules/lexicon/graph.ts';
import { PASS, parseMove, playIn } from '../rules/parse-move.ts';
import { BONUS_TILES } from '../rules/play.ts';
import type { View } from '../rules/state.ts';
import { LARGEST_RACK, tilesOf, without } from '../rules/tiles.ts';
import type { Question } from './arguments.ts';
import { Expert } from './expert.ts';
import { inTenths, isSame, keepTiles, type MoveOption } from './move-options.ts';
import { optionOfPlay } from './read-move.ts';
import { explainEndgame } from './review-endgame.ts';
import { costOf, type RatedMove, type TurnReview } from './review-ratings.ts';
import { type Basis, type Compared, findReason, type Reason } from './review-reason.ts';

export type { TurnReview };

const SHOWN = 5;
/** Moves that show no choice of tiles, such as an exchange of unknown ones, a challenge or a resignation. */
const UNJUDGED = /^(-\d+|--|\(.*\)|(resign|timeout|accept|challenge)\b.*)$/;

function tilesSpentBy(view: View, text: string): string {
  const move = parseMove(view, text);
  if (move.type === 'play') return tilesOf(move.tiles);
  return move.type === 'exchange' ? move.tiles : '';
}

/** Unlike `optionOf`, it takes what only an imported game allows, such as an exchange from a short bag. */
function asOption({ view, rack, evaluate }: Expert, move: string): MoveOption {
  const play = playIn(view, move);
  return play
    ? optionOfPlay(play, rack, evaluate)
    : keepTiles(rack.without(tilesSpentBy(view, move)), evaluate);
}

/** A search that has too few steps to look ahead leaves its options' worths as they were. */
function basisOf({ view, evaluate }: Expert, ranked: readonly MoveOption[]): Basis {
  if (ranked.some(({ score, kept, worth }) => worth !== evaluate(score, kept))) return 'ending';
  return view.inBag > 0 ? 'leave' : 'leftovers';
}

function rate(expert: Expert, option: MoveOption, basis: Basis): RatedMove {
  const move = expert.spell(option);
  const word = playIn(expert.view, move)?.words[0]?.word ?? '';
  return {
    move,
    word,
    score: option.score,
    isBingo: option.tiles.length >= BONUS_TILES,
    leave: expert.rack.format(option.kept),
    ...(basis === 'leave' && { leaveWorth: inTenths(option.worth - option.score) }),
    worth: inTenths(option.worth),
  };
}

function* explainLoss(
  expert: Expert,
  lexicon: Lexicon,
  options: [best: MoveOption, made: MoveOption],
  basis: Basis,
): Work<Reason | undefined> {
  const { view, rack } = expert;
  const compared = (option: MoveOption): Compared & RatedMove => ({
    ...rate(expert, option, basis),
    isExchange: option.tiles.length === 0 && option.kept !== rack.whole,
    kept: rack.tilesIn(option.kept),
  });
  const [best, made] = [compared(options[0]), compared(options[1])];
  const isWholeRack = view.held[view.seat as number] === view.rack.length;
  const reason = findReason({ best, made, basis, codes: rack.codes, inBag: view.inBag, isWholeRack });
  if (reason?.kind !== 'ending' || !expert.seesEveryTile) return reason;
  return (yield* explainEndgame(view, lexicon, best)) ?? reason;
}

/**
 * A play that was challenged off scored nothing and kept the whole rack, as a pass does. Our list may have its word
 * though the game's did not, so no play of that word is offered in its place.
 */
function* reviewWithdrawn(expert: Expert, move: string): Work<TurnReview> {
  const options = yield* expert.rank(2 * SHOWN, [asOption(expert, PASS)]);
  const basis = basisOf(expert, options);
  const played = rate(expert, asOption(expert, move), basis);
  const ranked = options.map((option) => rate(expert, option, basis));
  const best = ranked.filter(({ word }) => word !== played.word).slice(0, SHOWN);
  const passed = ranked.find((option) => option.move === PASS) as RatedMove;
  const made = { ...passed, move: played.move, word: played.word };
  return { best, made, loss: inTenths((best[0] as RatedMove).worth - made.worth) };
}

interface ReviewQuestion extends Question {
  /** As a record spells it. Its words need not be listed. */
  move: string;
  isWithdrawn?: boolean;
}

/** Takes the mover's view before the move. */
export function* review({ view, lexicon, move, isWithdrawn }: ReviewQuestion): Work<TurnReview> {
  const isJudged = !UNJUDGED.test(move);
  // A partial rack may not list the tiles that were played from it.
  const rack = view.rack + without(isJudged ? tilesSpentBy(view, move) : '', view.rack);
  if (!rack || rack.length > LARGEST_RACK) return { best: [], loss: 0 };

  const expert = new Expert(
    { ...view, rack, unseen: without(view.unseen, without(rack, view.rack)) },
    lexicon,
  );
  if (isWithdrawn) return yield* reviewWithdrawn(expert, move);
  const also = isJudged ? [asOption(expert, move)] : [];
  const ranked = yield* expert.rank(SHOWN, also);
  const basis = basisOf(expert, ranked);
  const best = ranked.slice(0, SHOWN).map((option) => rate(expert, option, basis));
  const option = ranked.find((one) => also.some((other) => isSame(one, other)));
  if (!option) return { best, loss: 0 };
  const made = rate(expert, option, basis);
  const loss = inTenths((best[0] as RatedMove).worth - made.worth);
  if (costOf(loss) === 0) return { best, made, loss };
  return {
    best,
    made,
    loss,
    reason: yield* explainLoss(expert, lexicon, [ranked[0] as MoveOption, option], basis),
  };
}
