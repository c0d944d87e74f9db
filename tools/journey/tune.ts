// Chooses a stage's turns and stars. docs/internals/journey.md explains the targets.
import { isTutorial, type JourneyStage, stages } from '../../src/games/turn/search/journey/stages.ts';
import { aiming, anyMatch, playStage, winRate } from './players.ts';

const SEEDS = 200;
/** No simulated game is played for longer. */
const MOST_TURNS = 40;

/** The aiming player's wins, in percent, in the first world and the last. */
const FIRST_WORLD = 90;
const LAST_WORLD = 45;
const WORLDS = 8;
/** The first stage of a world teaches its idea, and can hardly be lost. The last world has no new idea. */
const LESSON = 98;
/** A stage that points at its first moves leaves room for a learner's misses, however quickly it can be won. */
const LEAST_TAUGHT_TURNS = 15;

/** How much easier than its world each stage is, in points of percent. An easy one follows each hard one. */
const RHYTHM = [18, 8, 0, -12, 10, 2, -2, -14, 10, 0, -14, 10, 0, -4, -14];

/** The shares of the wins that earn at least two stars, and three. */
const STAR_SHARES = [0.6, 0.25];
/** The turns more that a lesson allows for three stars. It allows twice as many for two. */
const STRAY_TAPS = 2;

export function worldTarget(world: number): number {
  return FIRST_WORLD + ((LAST_WORLD - FIRST_WORLD) * (world - 1)) / (WORLDS - 1);
}

function targetOf(stage: JourneyStage): number {
  const place = stages.filter(({ world }) => world === stage.world).indexOf(stage);
  const hasLesson = stage.world < WORLDS;
  if (hasLesson && place === 0) return LESSON;
  const usual = worldTarget(stage.world);
  // The other stages make up for the lesson, and vary less where there is little room above them.
  const forLesson = hasLesson ? (LESSON - usual - (RHYTHM[0] ?? 0)) / (RHYTHM.length - 1) : 0;
  const spread = Math.min(1, (100 - usual) / 20);
  return usual - forLesson + spread * (RHYTHM[place % RHYTHM.length] ?? 0);
}

export function withLimits(text: string, turns: number, stars: readonly number[]): string {
  return text.replace(/^turns .*\nstars .*$/m, `turns ${turns}\nstars ${stars.join(' ')}`);
}

function chooseTurns(games: readonly number[], target: number): number {
  const limits = Array.from({ length: MOST_TURNS }, (_, index) => index + 1);
  const error = (turns: number): number => Math.abs(winRate(games, turns) - target);
  return limits.reduce((best, turns) => (error(turns) < error(best) ? turns : best));
}

function chooseStars(games: readonly number[], turns: number): number[] {
  const wins = games.filter((taken) => taken <= turns).sort((a, b) => a - b);
  const [two = 0, three = 0] = STAR_SHARES.map(
    (share) => turns - (wins[Math.floor(share * wins.length)] ?? turns),
  );
  // Each star asks for more than the one before, where the turns allow it.
  const forThree = Math.min(Math.max(three, 2), turns - 1);
  return [Math.min(Math.max(two, 1), Math.max(0, forThree - 1)), forThree];
}

/** A lesson is for someone who does not aim yet, and who taps a few tiles to see what they do. */
function chooseLessonStars(unaimed: readonly number[], turns: number): number[] {
  const [two = 0, three = 0] = chooseStars(unaimed, turns);
  return [Math.max(1, two - 2 * STRAY_TAPS), Math.max(2, three - STRAY_TAPS)];
}

export interface Tuning {
  turns: number;
  stars: number[];
  /** Wins, in percent. */
  target: number;
  aiming: number;
  anyMatch: number;
}

/** Neither player minds how many turns are left, so one long game on each seed gives the wins for every limit. */
export function tune(stage: JourneyStage): Tuning {
  const unlimited = withLimits(stage.stage, MOST_TURNS, [0, 0]);
  const aimed = playStage(unlimited, aiming, SEEDS);
  const target = isTutorial(stage) ? LESSON : targetOf(stage);
  const isTaught = /^teach /m.test(stage.stage);
  const turns = Math.max(chooseTurns(aimed, target), isTaught ? LEAST_TAUGHT_TURNS : 1);
  const unaimed = playStage(withLimits(stage.stage, turns, [0, 0]), anyMatch, SEEDS);
  const stars = target === LESSON ? chooseLessonStars(unaimed, turns) : chooseStars(aimed, turns);
  return { turns, stars, target, aiming: winRate(aimed, turns), anyMatch: winRate(unaimed) };
}
