import type { PhraseKey, Say } from './english.ts';

/**
 * What a board shows or says in answer to a move. These are apart from `english.ts`, since the app downloads them with
 * the code that uses them. The keys and their gaps are public: add to them, but never rename one.
 */
export const FEEDBACK_ENGLISH = {
  // Cards and banners
  playAgain: 'Play again',
  gameOver: 'Game over',
  allLocked: 'Every tile is locked.',
  noSwap: 'No swap matches.',
  timeUp: 'Time’s up',
  dailyDone: 'Daily done',
  solved: 'Solved',
  stuck: 'Stuck',
  stuckDetail: 'Every tile left is locked.',
  stageWon: 'Stage clear!',
  outOfTurns: 'Out of turns',
  tryAgain: 'Try again',
  paused: 'Paused',
  pausedDetail: 'The clock has stopped.',
  atLevel: 'Level {level}',
  atLevelDetail: '{percent}% arrive locked',
  turnCount: { one: '{count} turn', other: '{count} turns' },
  tileCount: { one: '{count} tile', other: '{count} tiles' },
  goalCount: { one: '{count} goal left', other: '{count} goals left' },

  // Call-outs
  runOfFour: 'Four in a line!',
  runOfFive: 'Five in a line!',
  volley: 'Volley!',
  longCascade: 'Cascade!',
  greatCascade: 'Great cascade!',
  hugeCascade: 'Unstoppable!',

  // Announcements
  saidNewGame: 'New game.',
  saidLoaded: { one: '{mode} game, {count} turn played.', other: '{mode} game, {count} turns played.' },
  modeLevels: 'levels',
  modeClassic: 'classic',
  modeDaily: 'daily',
  modeBlitz: 'blitz',
  modePuzzle: 'puzzle',
  modeCustom: 'custom',
  modeJourney: 'journey',
  saidCleared: 'Cleared {count} tiles for {points}.',
  saidCascade: 'Cleared {count} tiles in {waves} waves for {points}.',
  saidMiss: '{cell} now {face}. No match.',
  saidLocks: 'Locked {cells}. {count} free.',
  saidFlip: '{cell} now {mirror}.',
  saidHit: 'Hit {goals}.',
  saidNoHit: 'Hit no goal.',
  saidStage: 'Goals left {goals}. Turns left {turns}.',
  saidScore: 'Score {score}.',
  saidFinalScore: 'Final score {score}.',
  saidTurnsLeft: '{count} to go.',
  saidTilesLeft: { one: '{count} tile left.', other: '{count} tiles left.' },
  saidUndo: 'Took back {move}.',
};

/** Those of `english.ts` are at hand too. */
export type FeedbackPhraseKey = PhraseKey | keyof typeof FEEDBACK_ENGLISH;

export type FeedbackSay = Say<FeedbackPhraseKey>;
