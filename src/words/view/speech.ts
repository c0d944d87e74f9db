// The game in words: for the status line, the lists and screen readers.
import { winners } from '../rules/ending.ts';
import { ACROSS, type Direction, DOWN, EMPTY, formatCell, hasTile, runThrough } from '../rules/grid.ts';
import { BLOCKED, LETTER_FACTORS, START, WORD_FACTORS } from '../rules/layouts.ts';
import { parseStart } from '../rules/parse-move.ts';
import { playerNames } from '../rules/players.ts';
import type { Placed, Table, Turn, View } from '../rules/state.ts';
import { BLANK, pointsOf } from '../rules/tiles.ts';
import type { Say } from './english.ts';
import type { Verdict } from './verdict.ts';

export function namesOf(say: Say, { players }: Table): string[] {
  const [you, player, computer] = [say('you'), say('player'), say('computer')];
  return playerNames(players, { you, player, computer, numberedComputer: say('numberedComputer') });
}

export const nameOf = (say: Say, table: Table, seat: number): string => namesOf(say, table)[seat] ?? '';
export const describeDirection = (say: Say, way: Direction): string =>
  say(way === ACROSS ? 'across' : 'down');

/** The last turn that a player took, as opposed to an adjustment of the score. */
export function lastTurn({ log }: Table): Turn | undefined {
  return log.findLast(({ type }) => type !== 'leftovers' && type !== 'challenge' && type !== 'time');
}

/** The tiles of the latest play that is still on the board. */
export function lastTiles({ log, board }: Table): readonly Placed[] {
  const latest = log.findLast(({ type }) => type === 'play' || type === 'withdrawn');
  return latest?.tiles.filter(({ cell }) => hasTile(board, cell)) ?? [];
}

export function describeTile(say: Say, face: string): string {
  if (face === BLANK) return say('blank');
  const letter = face.toUpperCase();
  return letter === face ? say('tile', { letter, count: pointsOf(face) }) : say('blankAs', { letter });
}

function describeSpace(say: Say, space: string): string {
  if (space === START) return say('start');
  if (space === BLOCKED) return say('blocked');
  const [letter, word] = [LETTER_FACTORS[space], WORD_FACTORS[space]];
  if (letter) return say('letterPremium', { factor: letter });
  return word ? say('wordPremium', { factor: word }) : say('empty');
}

function wordsThrough(say: Say, board: string, cell: number): string[] {
  return ([ACROSS, DOWN] as const).flatMap((direction) => {
    const letters = runThrough(board, cell, direction).map((at) => board.charAt(at).toUpperCase());
    return letters.length > 1 ? `${letters.join('')} ${describeDirection(say, direction)}` : [];
  });
}

/** Every cell's label, with no tile laid. */
export function describeCells(say: Say, view: View): string[] {
  const last = new Set(lastTiles(view).map(({ cell }) => cell));
  return [...view.board].map((face, cell) => {
    if (face === EMPTY) return `${formatCell(cell)}, ${describeSpace(say, view.layout.charAt(cell))}`;
    const parts = [formatCell(cell), describeTile(say, face), ...wordsThrough(say, view.board, cell)];
    return (last.has(cell) ? [...parts, say('lastPlay')] : parts).join(', ');
  });
}

export function describeLaid(say: Say, { cell, letter }: Placed): string {
  return [formatCell(cell), describeTile(say, letter), say('laid')].join(', ');
}

export function spellTiles(say: Say, tiles: Iterable<string>): string {
  return Array.from(tiles, (tile) => (tile === BLANK ? say('blank') : tile)).join(', ');
}

export function describeVerdict(say: Say, { play, fault }: Verdict): string {
  if (fault) return say(...fault);
  return play
    ? say('saidWorth', { words: play.words.map(({ word }) => word).join(', '), score: play.score })
    : '';
}

export function describeTurn(say: Say, table: Table, { type, seat, move, words, score }: Turn): string {
  const name = nameOf(say, table, seat);
  if (type === 'play') return say('didPlay', { name, word: words[0] ?? '', score });
  if (type === 'exchange')
    return say('didExchange', { name, count: Number(move.slice(1)) || move.length - 1 });
  if (type === 'withdrawn') return say('didWithdraw', { name });
  return say(type === 'resign' ? 'didResign' : 'didPass', { name });
}

/** The last turn, with the place of a play, which sighted players get from the board. */
export function recountLastTurn(say: Say, table: Table): string {
  const turn = lastTurn(table);
  if (!turn) return say('noMoves');
  if (turn.type !== 'play') return describeTurn(say, table, turn);
  const { cell, direction } = parseStart(turn.move.split(' ')[0] ?? '');
  const place = say('saidAt', { cell: formatCell(cell), direction: describeDirection(say, direction) });
  return `${describeTurn(say, table, turn)} ${place}`;
}

export function describeScores(say: Say, view: View): string {
  const scores = namesOf(say, view).map((name, seat) => `${name} ${view.scores[seat]}`);
  return say('saidScores', { scores: scores.join(', '), count: view.inBag });
}

const REASONS = { out: 'endedOut', scoreless: 'endedScoreless', resigned: 'didResign' } as const;

/** Who won and why. An imported game may have been cut short, so it names no winner. */
export function describeResult(say: Say, view: View): [headline: string, detail?: string] {
  if (!view.ending || view.ending === 'recorded') return [say('endedRecorded')];
  const [winner = 0, ...others] = winners(view);
  const headline = others.length > 0 ? say('drawn') : say('won', { name: nameOf(say, view, winner) });
  return [headline, say(REASONS[view.ending], { name: nameOf(say, view, lastTurn(view)?.seat ?? 0) })];
}
