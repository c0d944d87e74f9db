/**
 * The phrases of a board on someone else's page. They are apart from `english.ts`, since the app's first download has
 * no use for them. The keys and their gaps are public: add to them, but never rename one.
 */
export const STANDALONE_ENGLISH = {
  // The line below the board
  lessonTurn: 'Tap a tile to turn it. Line up three alike.',
  lessonSwap: 'Swap two neighbours to line up three alike.',
  bestScore: 'Best {score}',

  // How to play
  howToPlay: 'How to play',
  ruleLocks: {
    one: 'A turn that matches nothing locks {count} tile. It cannot turn, but it still matches.',
    other: 'A turn that matches nothing locks {count} tiles. They cannot turn, but they still match.',
  },
  ruleLockedTiles: 'A locked tile cannot turn, but it still matches.',
  ruleCascades: 'Tiles that fall into a match score more.',
  ruleVolleys: 'Four in a line fly low, and break crates.',
  ruleShields: 'A shield stops any flight, and breaks from one side.',
  ruleMirrors: 'A mirror bends a flight. Tap one to flip it.',
  ruleGears: 'A geared tile turns its geared neighbours back.',
  goalTurn: 'Score all you can before every tile is locked.',
  goalSwap: 'Score all you can before no swap matches.',
  goalDaily: 'You have 30 turns to earn a medal. Everyone has the same board today.',
  goalBlitz: 'You have 90 seconds, from your first turn.',
  goalPuzzle: 'Clear every tile, in as few turns as you can.',

  // Stages and puzzles
  chooseStage: 'Choose a stage',
  choosePuzzle: 'Choose a puzzle',
  nextStage: 'Next stage',
  nextPuzzle: 'Next puzzle',
  lastOne: 'That was the last one!',
  atPar: 'Par {par}',
  deadEnd: 'This can no longer be solved. Undo, or restart.',

  // The Daily
  bronze: 'Bronze',
  silver: 'Silver',
  gold: 'Gold',
  medalEarned: '{medal}!',
  medalAhead: '{medal} is at {score}.',
  streak: 'Streak {count}',
  firstFinish: 'This was practice. Your result is {score}.',
  finishYesterday: 'Finish yesterday’s Daily',
  shareResult: 'Share result',
  copied: 'Copied',
  sharedTitle: 'Tileturn Daily {date}',
  sharedScore: '{score}',
  sharedStreak: 'streak {count}',
  sharedAssisted: 'assisted',
};

export type StandalonePhraseKey = keyof typeof STANDALONE_ENGLISH;
