// Chooses the turns of a finished game that are worth its player's trying again.
import { asStage, type Work } from '../../../core/pausable-work.ts';
import { formatCgp } from '../rules/cgp.ts';
import { replay } from '../rules/index.ts';
import { GRADES, type Lexicon } from '../rules/lexicon/graph.ts';
import { playIn } from '../rules/parse-move.ts';
import { BONUS_TILES } from '../rules/play.ts';
import type { WordsRecord } from '../rules/rules.ts';
import type { View } from '../rules/state.ts';
import { tileSetOf } from '../rules/tile-sets/index.ts';
import { BoardLines, type Placement } from './board-lines.ts';
import { type GameMove, walkMoves } from './game-moves.ts';
import { guessKnownWords, type Vocabulary } from './likely-words.ts';
import { bestPlays, evaluatorFor, spellOption } from './move-options.ts';
import { PlayFinder } from './play-finder.ts';
import { Rack } from './rack.ts';
import { review, type TurnReview } from './review.ts';
import { codesOf, type TileCodes } from './tile-codes.ts';
import { type Miss, viewOfPosition } from './training-position.ts';

const MOST_IN_GAME = 3;
/** These two are in points, for tiles that are worth as much as English ones. */
const LEAST_GAIN = 10;
/** Whoever gives up more than this in an average turn is a casual player. */
const CASUAL_LOSS = 12;
/** In a list without grades. */
const FAMILIAR_WORDS: Vocabulary = [45, 300, 1200, 2000, 3000, 3000, 3000];

/** One of the player's turns. */
interface Choice {
  position: Omit<Miss, 'answer' | 'gain'>;
  view: View;
  /** What the move scored in the end. */
  score: number;
  isBingo: boolean;
}

interface RatedChoice extends TurnReview {
  choice: Choice;
}

interface Candidate {
  miss: Miss;
  extraScore: number;
  word?: string;
  isMissedBingo: boolean;
}

interface MissesQuestion {
  record: WordsRecord;
  seat: number;
  lexicon: Lexicon;
}

/** A file may give only part of a rack, or tiles and plays that the rules do not allow. Such a turn cannot be set again. */
function choiceOf({ view: seen, line, isWithdrawn }: GameMove, lexicon: Lexicon): Choice | undefined {
  if (seen.rack.length !== seen.held[line.seat]) return undefined;
  const position = {
    cgp: formatCgp({ ...seen, toPlay: line.seat }),
    rackSize: seen.rackSize,
    lexicon: lexicon.id,
    played: line.move,
    ...(isWithdrawn && { isWithdrawn }),
  };
  try {
    const view = viewOfPosition(position);
    const play = playIn(view, line.move);
    const standing = isWithdrawn ? undefined : play;
    const isBingo = (standing?.tiles.length ?? 0) >= BONUS_TILES;
    return view.over ? undefined : { position, view, score: standing?.score ?? 0, isBingo };
  } catch {
    return undefined;
  }
}

function listChoices({ record, seat, lexicon }: MissesQuestion): Choice[] {
  return [...walkMoves(record, replay(record).log)]
    .filter(({ line, isChoice }) => isChoice && line.seat === seat)
    .flatMap((move) => choiceOf(move, lexicon) ?? []);
}

function candidateOf(choice: Choice, answer: string | undefined, gain: number): Candidate | undefined {
  const play = answer && playIn(choice.view, answer);
  if (!play) return undefined;
  return {
    miss: { ...choice.position, answer, gain: Math.round(gain) },
    extraScore: play.score - choice.score,
    word: play.words[0]?.word,
    isMissedBingo: play.tiles.length >= BONUS_TILES && !choice.isBingo,
  };
}

/** Each turn's best play that forms only familiar words. */
function* findFamiliarAnswers(
  rated: RatedChoice[],
  lexicon: Lexicon,
  codes: TileCodes,
): Work<(Candidate | undefined)[]> {
  const isKnown = yield* guessKnownWords(lexicon, codes, FAMILIAR_WORDS);
  const candidates: (Candidate | undefined)[] = [];
  for (const { choice, loss } of rated) {
    const { view } = choice;
    const lines = new BoardLines(view, lexicon, GRADES.common);
    const rack = new Rack(view.rack, codes);
    const accepts = isKnown && ((play: Placement) => lines.wordsOf(play).every(isKnown));
    const [best] = yield* bestPlays(
      new PlayFinder(lines),
      rack,
      rack.whole,
      evaluatorFor(view, rack),
      1,
      accepts,
    );
    if (!best) continue;
    const move = spellOption(best, lines, rack);
    candidates.push(candidateOf(choice, move, loss - (yield* review({ view, lexicon, move })).loss));
  }
  return candidates;
}

/** Missed bingos come first, and then the largest gains. A word that was missed in several turns is set once. */
function rank(candidates: (Candidate | undefined)[], leastGain: number): Miss[] {
  return (
    candidates
      .filter((candidate) => candidate !== undefined)
      // What the tiles kept are worth is a matter of judgement, so the gain must show in the score too.
      .filter(({ miss, extraScore }) => Math.min(miss.gain, extraScore) >= leastGain)
      .toSorted((one, other) => +other.isMissedBingo - +one.isMissedBingo || other.miss.gain - one.miss.gain)
      .filter(({ word }, index, all) => all.findIndex((other) => other.word === word) === index)
      .map(({ miss }) => miss)
  );
}

/** A seat's few most instructive misses, the best first. It reports its progress. */
export function* findMisses(question: MissesQuestion): Work<Miss[]> {
  const { record, lexicon } = question;
  const codes = codesOf(tileSetOf(record.setup));
  const choices = listChoices(question);
  const rated: RatedChoice[] = [];
  for (const [index, choice] of choices.entries()) {
    const { played: move, isWithdrawn } = choice.position;
    const rating = review({ view: choice.view, lexicon, move, isWithdrawn });
    rated.push({ ...(yield* asStage(rating, index / choices.length, (index + 1) / choices.length)), choice });
  }

  const leastGain = LEAST_GAIN * codes.scale;
  const costly = rated.filter(({ loss }) => loss >= leastGain);
  const withAnyWord = rank(
    costly.map(({ choice, best, loss }) => candidateOf(choice, best[0]?.move, loss)),
    leastGain,
  );
  const averageLoss = rated.reduce((sum, { loss }) => sum + loss, 0) / rated.length;
  if (costly.length === 0 || averageLoss <= CASUAL_LOSS * codes.scale)
    return withAnyWord.slice(0, MOST_IN_GAME);

  // A casual player gets words that they know, and one new word if there is room.
  const familiar = rank(yield* findFamiliarAnswers(costly, lexicon, codes), leastGain);
  const others = withAnyWord.filter((miss) => !familiar.some(({ cgp }) => cgp === miss.cgp));
  return [...familiar, ...others.slice(0, 1)].slice(0, MOST_IN_GAME);
}
