import { errorFrom } from '../../../core/coded-message.ts';
import type { Work } from '../../../core/pausable-work.ts';
import { PASS, parseMove } from '../rules/parse-move.ts';
import { examinePlay, explainMisplay, type Play } from '../rules/play.ts';
import type { View } from '../rules/state.ts';
import { LARGEST_RACK, tilesOf, without } from '../rules/tiles.ts';
import type { Question } from './arguments.ts';
import { placeOf } from './board-lines.ts';
import { Expert } from './expert.ts';
import { isSame, type MoveOption } from './move-options.ts';

const SHOWN = 5;
/** Lines of a score sheet that show no choice of tiles: an exchange of unknown ones, a challenge, a resignation. */
const UNJUDGED = /^(-\d+|--|\(.*\)|resign.*)$/;

export interface RatedMove {
  /** A play, an exchange or a pass, in its standard spelling. */
  move: string;
  /** A play's main word, in capitals. Otherwise empty. */
  word: string;
  score: number;
  /** The tiles that it keeps, in notation. */
  leave: string;
  /** Its score and what it does for later turns, in points. Compare worths only within one turn. */
  worth: number;
}

export interface TurnReview {
  /** Up to five, best first. The move made is among them if it is that good. Empty if the rack is unknown. */
  best: RatedMove[];
  /** Missing if the move or the rack is unknown, and for a resignation. */
  made?: RatedMove;
  /** The worth that the move made gave up: 0 if none was better, or if `made` is missing. */
  loss: number;
}

const inTenths = (points: number): number => Math.round(points * 10) / 10 || 0;

/** The tiles that a move gives up, and its play if it is one. */
function read(view: View, text: string): { spent: string; play?: Play } {
  const move = parseMove(view, text);
  if (move.type !== 'play') return { spent: move.type === 'exchange' ? move.tiles : '' };
  const play = examinePlay(view, move.tiles);
  if ('fault' in play) throw errorFrom(explainMisplay(play));
  return { spent: tilesOf(play.tiles), play };
}

function asOption({ view, rack, evaluate }: Expert, move: string): MoveOption {
  const { spent, play } = read(view, move);
  const [kept, score] = [rack.without(spent), play?.score ?? 0];
  return {
    start: play ? placeOf(play.words[0]?.cells[0] as number, play.direction) : 0,
    tiles: play?.tiles.map(({ letter }) => rack.codes.codeOf(letter)) ?? [],
    score,
    kept,
    worth: evaluate(score, kept),
  };
}

function rate(expert: Expert, option: MoveOption): RatedMove {
  const move = expert.spell(option);
  const word = read(expert.view, move).play?.words[0]?.word ?? '';
  return {
    move,
    word,
    score: option.score,
    leave: expert.rack.format(option.kept),
    worth: inTenths(option.worth),
  };
}

/**
 * A play that was challenged off scored nothing and kept the whole rack, as a pass does. Our list may have its word
 * though the game's did not, so no play of that word is offered in its place.
 */
function* reviewWithdrawn(expert: Expert, move: string): Work<TurnReview> {
  const played = rate(expert, asOption(expert, move));
  const options = yield* expert.rank(2 * SHOWN, [asOption(expert, PASS)]);
  const ranked = options.map((option) => rate(expert, option));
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
  const rack = view.rack + without(isJudged ? read(view, move).spent : '', view.rack);
  if (!rack || rack.length > LARGEST_RACK) return { best: [], loss: 0 };

  const expert = new Expert(
    { ...view, rack, unseen: without(view.unseen, without(rack, view.rack)) },
    lexicon,
  );
  if (isWithdrawn) return yield* reviewWithdrawn(expert, move);
  const also = isJudged ? [asOption(expert, move)] : [];
  const ranked = yield* expert.rank(SHOWN, also);
  const best = ranked.slice(0, SHOWN).map((option) => rate(expert, option));
  const option = ranked.find((one) => also.some((other) => isSame(one, other)));
  if (!option) return { best, loss: 0 };
  const made = rate(expert, option);
  return { best, made, loss: inTenths((best[0] as RatedMove).worth - made.worth) };
}
