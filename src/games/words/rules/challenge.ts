// When a play can be challenged, and what a challenge does.
import { codedError } from '../../../core/coded-message.ts';
import { withoutTiles } from './grid.ts';
import { hasWord, type Lexicon } from './lexicon/graph.ts';
import {
  type ChallengeRule,
  isOwnTurn,
  type PublicState,
  type State,
  type Turn,
  type View,
} from './state.ts';
import { returnToBag, tilesOf, without } from './tiles.ts';

/** What a good play gains by being challenged. */
const BONUSES: Partial<Record<ChallengeRule, number>> = { five: 5, ten: 10 };

export const bonusOf = (rule: ChallengeRule = 'void'): number => BONUSES[rule] ?? 0;

type Challenged = Pick<PublicState, 'challenge' | 'challengeable' | 'log'>;

/** What a challenge puts on the score sheet, and what it changes besides the score. */
export interface Ruling {
  line: Omit<Turn, 'total'>;
  changes: Partial<State>;
}

/** Whether a line is a challenge's outcome. */
export const isRuling = ({ type }: Pick<Turn, 'type'>): boolean =>
  type === 'withdrawn' || type === 'challenge';

/** Whether a board shows a line as something that happened, unlike the sums at the end of a game. */
export const isShownTurn = (turn: Turn): boolean => isOwnTurn(turn.type) || isRuling(turn);

/** Whether a pass is the price of the challenge before it. */
export function isLostTurn({ challenge, log }: Challenged, turn: Turn): boolean {
  return challenge === 'double' && turn.type === 'pass' && log[log.indexOf(turn) - 1]?.type === 'challenge';
}

/** The play that the side to move may challenge. */
export function openPlay({ challengeable, log }: Challenged): Turn | undefined {
  return challengeable ? log.findLast(({ type }) => type === 'play') : undefined;
}

/** Whether the open play went out, so that the game ends unless it is challenged off. */
export function awaitsAcceptance(game: State | View): boolean {
  const play = openPlay(game);
  if (!play) return false;
  return 'racks' in game ? game.racks[play.seat] === '' : game.held[play.seat] === 0;
}

/** The play that `challenge` or `accept` would answer. Throws an Error if there is none. */
export function checkOpenPlay(game: Challenged): Turn {
  const play = openPlay(game);
  if (play) return play;
  throw game.challenge
    ? codedError(
        'nothing-to-challenge',
        'There is no play to challenge or accept. Only the next player can, before moving.',
      )
    : codedError('no-challenges', 'This game has no challenges. Words are checked as they are played.');
}

/** Throws an Error if the side to move cannot lay or exchange tiles, because the last play went out. */
export function checkMayMoveOn(game: State | View): void {
  if (awaitsAcceptance(game))
    throw codedError(
      'last-play-unanswered',
      'That play used its player’s last tile. Accept it or challenge it.',
    );
}

/** Whether a challenge of the play wins. A claimed verdict counts only if there is no list to judge by. */
export function judgeChallenge(
  play: Turn,
  lexicon: Lexicon | undefined,
  claim: boolean | undefined,
): boolean {
  if (lexicon) return !play.words.every((word) => hasWord(lexicon, word));
  if (claim !== undefined) return claim;
  throw codedError('challenge-needs-list', 'A challenge cannot be judged without the game’s word list.');
}

/** The tiles drawn after the play are shuffled back in, since its player has seen them. */
export function withdrawPlay(state: State, play: Turn): Ruling {
  const { seat, rack, tiles, score } = play;
  const drawn = without(state.racks[seat] ?? '', without(rack, tilesOf(tiles)));
  return {
    line: { type: 'withdrawn', seat, move: '--', rack, tiles, words: [], score: -score || 0 },
    changes: {
      ...returnToBag(state, drawn, `withdrawal ${state.turn}`),
      board: withoutTiles(state.board, tiles),
      racks: state.racks.with(seat, rack),
      scoreless: (state.scorelessBeforePlay ?? 0) + 1,
    },
  };
}

/** The line is written even where it is worth nothing, so that the sheet shows every challenge. */
export function upholdPlay({ challenge, racks }: State, { seat }: Turn): Ruling {
  const rack = racks[seat] ?? '';
  const score = bonusOf(challenge);
  return {
    line: { type: 'challenge', seat, move: '(challenge)', rack, tiles: [], words: [], score },
    changes: {},
  };
}
