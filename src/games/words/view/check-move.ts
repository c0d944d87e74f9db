// Checks moves by one seat's view: tiles as they are laid, and whole moves given as text.
import { codedError } from '../../../core/coded-message.ts';
import { checkExchange, checkPlay, unlistedWords } from '../rules/apply.ts';
import { awaitsAcceptance, checkMayMoveOn, checkOpenPlay } from '../rules/challenge.ts';
import { formatCell } from '../rules/grid.ts';
import { BLOCKED } from '../rules/layouts.ts';
import type { Lexicon } from '../rules/lexicon/index.ts';
import { ACCEPT, CHALLENGE, type Move, PASS, parseMove, RESIGN } from '../rules/parse-move.ts';
import { examinePlay, type Misplay, type Play, type Spaces } from '../rules/play.ts';
import type { Placed, View } from '../rules/state.ts';
import { tilesOf, without } from '../rules/tiles.ts';
import type { Message, PhraseKey } from './english.ts';

/** Whether the tiles laid so far can be played, and what they would score. */
export interface Verdict {
  /** Set when they are placed legally, even if their words are not in the list. */
  play?: Play;
  /** Whether the play's words were looked up. They are not if the game's word list is missing. */
  isChecked?: boolean;
  /** The words that are not in the list. */
  unlisted: readonly string[];
  /** Why they cannot be played. */
  fault?: Message;
}

const FAULTS: Record<Misplay['fault'], PhraseKey> = {
  empty: 'faultEmpty',
  taken: 'faultTaken',
  blocked: 'faultBlocked',
  line: 'faultLine',
  gap: 'faultGap',
  start: 'faultStart',
  apart: 'faultApart',
  short: 'faultShort',
};

/** Why a tile cannot be laid on a space that is not free. */
export function refusalAt({ layout }: Spaces, cell: number): Message {
  return [layout[cell] === BLOCKED ? 'faultBlocked' : 'faultTaken', { cell: formatCell(cell) }];
}

export function judgeTiles(spaces: Spaces, tiles: readonly Placed[], lexicon: Lexicon | undefined): Verdict {
  const play = examinePlay(spaces, tiles);
  if ('fault' in play) return { unlisted: [], fault: [FAULTS[play.fault], { cell: formatCell(play.cell) }] };
  if (play.splitTile) return { unlisted: [], fault: ['faultSplit', { letter: play.splitTile }] };
  if (!lexicon) return { play, unlisted: [] };
  const unlisted = unlistedWords(play, lexicon);
  const verdict = { play, unlisted, isChecked: true };
  if (unlisted.length === 0) return verdict;
  return { ...verdict, fault: ['faultWords', { words: unlisted.join(', '), count: unlisted.length }] };
}

/** What is known of some of a play's words. */
export function judgeWords(
  { isChecked, unlisted }: Verdict,
  ...words: string[]
): 'listed' | 'unlisted' | 'unchecked' {
  if (!isChecked) return 'unchecked';
  return words.some((word) => unlisted.includes(word)) ? 'unlisted' : 'listed';
}

/** Parses a move that is to be shown, legal or not. Throws an Error unless its tiles are on the rack. */
export function readMove(view: View, text: string): Move {
  if (view.over) throw codedError('no-game-in-progress', 'No game is in progress.');
  if (view.seat === undefined) throw codedError('no-rack-showing', 'No rack is showing.');
  const move = parseMove(view, text);
  const tiles = move.type === 'play' ? tilesOf(move.tiles) : move.type === 'exchange' ? move.tiles : '';
  if (without(tiles, view.rack))
    throw codedError('rack-lacks-move', 'The rack lacks the tiles for {move}.', { move: text.trim() });
  return move;
}

/** Gives a legal move in its standard spelling, or throws an Error. A seat may resign out of turn. */
export function checkMove(view: View, text: string, lexicon: Lexicon | undefined): string {
  if (view.over) throw codedError('game-over', 'The game is over.');
  // A seat that has gone out has no tiles while its play can be challenged.
  if (view.seat === undefined || !(view.rack || view.challengeable))
    throw codedError('no-rack-showing', 'No rack is showing.');
  if (view.resigned[view.seat]) throw codedError('seat-has-resigned', 'This seat has resigned.');
  const move = parseMove(view, text);
  if (move.type === 'resign') {
    if (move.timedOut)
      throw codedError('ruling-from-player', 'Only the server judges a challenge and keeps the time.');
    if ((move.seat ?? view.seat) !== view.seat) throw new Error('A seat cannot resign for another player.');
    return RESIGN;
  }
  if (view.seat !== view.toPlay) throw codedError('not-seats-turn', 'It is not this seat’s turn.');
  if (move.type === 'pass') return awaitsAcceptance(view) ? ACCEPT : PASS;
  if (move.type === 'accept' || move.type === 'challenge') {
    checkOpenPlay(view);
    return move.type === 'accept' ? ACCEPT : CHALLENGE;
  }
  checkMayMoveOn(view);
  if (move.type === 'exchange') return checkExchange(view, view.rack, view.inBag, move.tiles);
  return checkPlay(view, view.rack, move.tiles, view.challenge ? undefined : lexicon).move;
}
