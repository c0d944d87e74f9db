import { STAND_IN_NAMES } from '../rules/players.ts';

/** All that the elements show or say. The keys and their placeholders are public: add to them, but never rename one. */
export const ENGLISH = {
  locale: 'en',
  ...STAND_IN_NAMES,

  // Buttons
  play: 'Play',
  playFor: 'Play {score}',
  sending: 'Sending…',
  recall: 'Recall',
  shuffle: 'Shuffle',
  more: 'More',
  hint: 'Hint',
  exchange: 'Exchange',
  exchangeCount: 'Exchange {count}',
  pass: 'Pass',
  challenge: 'Challenge',
  accept: 'Accept',
  undo: 'Undo',
  resign: 'Resign',
  newGame: 'New game',
  playAgain: 'Play again',
  seeBoard: 'See board',
  seeResult: 'Result',
  showTiles: 'Show {name}’s tiles',
  zoom: 'Zoom',
  cancel: 'Cancel',
  close: 'Close',
  dismiss: 'OK',

  // Scores and lists
  toPlay: 'to play',
  hasResigned: 'resigned',
  hasTimedOut: 'ran out of time',
  timeLeft: 'Time left',
  overtimeCost: '{score} for overtime',
  best: 'Your best: {score}',
  bag: 'Bag',
  details: 'Moves and unseen tiles',
  moves: 'Moves',
  noMoves: 'No moves yet.',
  unseen: { one: '{count} unseen tile', other: '{count} unseen tiles' },
  unseenKinds: 'Vowels {vowels} · consonants {consonants} · blanks {blanks}',
  listedPass: 'Passed',
  listedExchange: 'Exchanged {tiles}',
  listedExchangeCount: { one: 'Exchanged {count}', other: 'Exchanged {count}' },
  listedResign: 'Resigned',
  listedTimeOut: 'Ran out of time',
  listedLeftovers: 'Left over: {tiles}',
  listedGoingOut: 'Gained for going out: {tiles}',
  listedWithdrawn: 'Withdrawn',
  listedChallenge: 'Challenge',
  listedUpheld: 'Survived a challenge',
  listedLostTurn: 'Lost the turn',
  listedTime: 'Over time',

  // The status line
  firstTurn: 'Lay a word across the star.',
  firstTurnIn: 'Lay a word in {language} across the star.',
  thinking: '{name} is thinking…',
  handOver: 'Pass the device to {name}.',
  undealt: 'The tiles have not been dealt yet.',
  yourTurn: 'Your turn.',
  waitingFor: 'Waiting for {name}.',
  sendingMove: 'Sending your move…',
  didPlay: '{name} played {word} for {score}.',
  didPlayInBrief: '{name}: {word} {score}.',
  didPass: '{name} passed.',
  didExchange: { one: '{name} exchanged {count} tile.', other: '{name} exchanged {count} tiles.' },
  didResign: '{name} resigned.',
  didTimeOut: '{name} ran out of time.',
  didWithdraw: '{name} took the play back.',
  didChallengeOff: '{name} challenged {word} off the board.',
  didChallenge: '{name} challenged {word}, and it stands.',
  didChallengeInBrief: '{word} stands.',
  didLoseTurn: '{name} lost the turn.',
  didGain: '{name} gained {score}.',
  youPlayed: 'You played {word} for {score}.',
  youPassed: 'You passed.',
  youExchanged: { one: 'You exchanged {count} tile.', other: 'You exchanged {count} tiles.' },
  youResigned: 'You resigned.',
  youTimedOut: 'You ran out of time.',
  youWithdrew: 'You took the play back.',
  youChallengedOff: 'You challenged {word} off the board.',
  youChallenged: 'You challenged {word}, and it stands.',
  youLostTurn: 'You lost the turn.',
  youGained: 'You gained {score}.',
  answerLastPlay: 'That play went out. Accept or challenge it.',
  keepTyping: 'Keep typing for {letter}.',
  typeHere: 'Type letters here',
  lastRound: 'Another scoreless turn ends the game.',
  bonus: 'Bonus',
  chooseExchange: 'Choose the tiles to exchange.',
  findingHint: 'Looking for a hint…',
  fetchingList: 'Fetching the word list…',
  listFailed: 'The word list could not be fetched. Check the connection.',
  listNeeded: 'These tiles need a word list of your own.',
  hintPass: 'Hint: pass.',
  hintExchange: 'Hint: exchange {tiles}.',

  // Refusals
  faultEmpty: 'Lay some tiles on the board first.',
  faultTaken: '{cell} already has a tile.',
  faultBlocked: '{cell} is blocked.',
  faultLine: 'The tiles must lie in one row or column.',
  faultGap: 'There is a gap at {cell}.',
  faultStart: 'The first word must cover the star.',
  faultApart: 'The word is not connected to a tile on the board.',
  faultShort: 'A word needs at least two letters.',
  faultWords: { one: '{words} is not in the word list.', other: '{words} are not in the word list.' },
  faultSplit: '{letter} is one tile, and cannot be made from two.',
  faultTurn: 'It is not your turn yet.',
  faultTile: 'You have no {letter}.',
  faultLetter: 'This tile set has no {letter}.',
  faultRoom: 'There is no room left on this line.',
  faultBag: {
    one: 'An exchange needs {count} tile in the bag.',
    other: 'An exchange needs {count} tiles in the bag.',
  },

  // Cards
  chooseLetter: 'Choose the blank’s letter',
  askPass: 'Pass this turn?',
  askChallenge: 'Challenge {words}?',
  riskNothing: 'If the play stands, it costs you nothing.',
  riskPoints: 'If the play stands, its player gains {score} points.',
  riskTurn: 'If the play stands, you lose your turn.',
  askResign: 'Resign this game?',
  askNewGame: 'Leave this game for a new one?',
  won: '{name} won',
  drawn: 'A draw',
  endedOut: '{name} used the last tile.',
  youWon: 'You won',
  youWentOut: 'You used the last tile.',
  endedScoreless: 'Nobody scored for three rounds.',
  endedRecorded: 'The record ends here.',

  // On the board
  letterMark: '{factor}L',
  wordMark: '{factor}W',

  // For screen readers
  board: 'Words board',
  howToPlay:
    'Type a word from any space. Space turns between across and down, Shift lays a blank, Backspace takes a tile back, Enter plays and Escape recalls. Press 1 for your tiles, 2 for the scores and 3 for the latest moves.',
  rack: 'Your tiles',
  howToArrange: 'Choose a tile and then a space. Shift with an arrow key moves a tile along the rack.',
  tile: { one: '{letter}, {count} point', other: '{letter}, {count} points' },
  blank: 'blank',
  blankAs: 'blank as {letter}',
  empty: 'empty',
  laid: 'not yet played',
  lastPlay: 'last play',
  across: 'across',
  down: 'down',
  wordAlong: '{word} {direction}',
  start: 'start, word times 2',
  blocked: 'blocked',
  letterPremium: 'letter times {factor}',
  wordPremium: 'word times {factor}',
  listed: 'in the word list',
  unlisted: 'not in the word list',
  unchecked: 'not checked',
  saidAt: 'From {cell} {direction}.',
  saidLaid: '{letter} on {cell}.',
  saidTakenBack: '{letter} is back on the rack.',
  saidWorth: '{words}, for {score}.',
  saidRack: 'Your tiles: {tiles}.',
  saidNoRack: 'No tiles are on the rack.',
  saidExchange: 'To exchange: {tiles}.',
  saidScores: { one: '{scores}. {count} in the bag.', other: '{scores}. {count} in the bag.' },
  saidYourTurn: 'Your turn.',
  saidChallengeable: 'You can challenge that play.',
  saidClocks: 'Time left: {clocks}.',
  saidLastMinute: 'One minute left.',
  saidOvertime: 'Your time is up. Each further minute costs 10 points.',
  saidUndo: 'Took back a move.',
};

export type PhraseKey = Exclude<keyof typeof ENGLISH, 'locale'>;

/** For each sentence about `{name}`, the one to use when that is "You". Most languages change the verb. */
export const ABOUT_YOU = {
  didPlay: 'youPlayed',
  didPass: 'youPassed',
  didExchange: 'youExchanged',
  didResign: 'youResigned',
  didTimeOut: 'youTimedOut',
  didWithdraw: 'youWithdrew',
  didChallengeOff: 'youChallengedOff',
  didChallenge: 'youChallenged',
  didLoseTurn: 'youLostTurn',
  didGain: 'youGained',
  won: 'youWon',
  endedOut: 'youWentOut',
} as const satisfies Partial<Record<PhraseKey, PhraseKey>>;

type Phrases<Phrase> = Readonly<Partial<Record<string, Phrase>>>;

/** A page that words the general case, or renames "You", gets its wording in the special case too. */
export function impliedPhrases<Phrase>(own: Phrases<Phrase>, standard: Phrases<Phrase>): Phrases<Phrase> {
  const aboutYou = Object.entries(ABOUT_YOU).map(([general, special]) => [
    special,
    own[general] ?? (own.you && standard[general]),
  ]);
  const implied = [...aboutYou, ['listedExchangeCount', own.listedExchange], ['firstTurnIn', own.firstTurn]];
  return Object.fromEntries(implied.filter(([, phrase]) => phrase !== undefined));
}

/** Gives a phrase in the board's language, with its placeholders filled. */
export type Say = (key: PhraseKey, values?: Readonly<Record<string, string | number>>) => string;

/** A phrase's key and values, to be put into the board's language later. */
export type Message = Readonly<Parameters<Say>>;
