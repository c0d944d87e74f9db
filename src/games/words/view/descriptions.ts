// Describes a game in text, for the status line, the lists and screen readers.

import { awaitsAcceptance, bonusOf, isLostTurn, isRuling, isShownTurn } from '../rules/challenge.ts';
import { seatAfter, winners } from '../rules/ending.ts';
import { ACROSS, type Direction, DOWN, EMPTY, formatCell, hasTile, runThrough } from '../rules/grid.ts';
import { BLOCKED, LETTER_FACTORS, START, WORD_FACTORS } from '../rules/layouts.ts';
import { parseStart, tilesExchanged } from '../rules/parse-move.ts';
import { playerNames } from '../rules/players.ts';
import { isOwnTurn, type Placed, type PublicState, type Turn, type View } from '../rules/state.ts';
import { type TileSet, tileSetOf } from '../rules/tile-sets/index.ts';
import { BLANK } from '../rules/tiles.ts';
import type { Verdict } from './check-move.ts';
import { formatClock } from './clock-text.ts';
import { ABOUT_YOU, type Say } from './english.ts';
import { type Hand, isLaid } from './hand.ts';

export function namesOf(say: Say, { players }: PublicState): string[] {
  const [you, player, computer] = [say('you'), say('player'), say('computer')];
  return playerNames(players, { you, player, computer, numberedComputer: say('numberedComputer') });
}

export const nameOf = (say: Say, game: PublicState, seat: number): string => namesOf(say, game)[seat] ?? '';

/** Characters in a name that could reverse the direction of the sentence around it. */
const MAY_BE_RIGHT_TO_LEFT = /[^\p{Script=Latin}\p{Script=Common}\p{M}]|\p{Bidi_Control}/u;

/** Renames the players for sentences about a remote game: the view's seat is "You", and other names are bidi-isolated. */
export function withOwnSeatAsYou(say: Say, view: View): View {
  const players = namesOf(say, view).map((name, seat) => {
    if (seat === view.seat) return { name: say('you') };
    return { name: MAY_BE_RIGHT_TO_LEFT.test(name) ? `\u2068${name}\u2069` : name };
  });
  return { ...view, players };
}

/** A sentence whose subject is a player. */
function sayOf(say: Say, key: keyof typeof ABOUT_YOU, name: string, values?: Parameters<Say>[1]): string {
  return say(name === say('you') ? ABOUT_YOU[key] : key, { name, ...values });
}

/** A remote game can be shown before its players have tiles. */
export const isDealt = ({ held }: View): boolean => held.some((count) => count > 0);

/** Whose turn it is in a remote game. */
export function describeWhoseTurn(say: Say, view: View): string {
  if (!isDealt(view)) return say('undealt');
  return view.seat === view.toPlay
    ? say('yourTurn')
    : say('waitingFor', { name: nameOf(say, view, view.toPlay) });
}

/** Why a seat is out of the game, if it is. */
export function describeDropOut(say: Say, { resigned, log }: View, seat: number): string | undefined {
  if (!resigned[seat]) return undefined;
  return say(log.some((turn) => turn.seat === seat && turn.timedOut) ? 'hasTimedOut' : 'hasResigned');
}

/** What a seat lost at the end for going over its time, if anything. */
export function describeOvertime(say: Say, { log }: View, seat: number): string | undefined {
  const penalty = log.find((turn) => turn.seat === seat && turn.type === 'time');
  return penalty && say('overtimeCost', { score: `−${Math.abs(penalty.score)}` });
}

/** One sentence, or none in a game without a clock. */
export function describeClocks(say: Say, view: View, timeLeft?: readonly number[]): string[] {
  const clocks = timeLeft?.map((left, seat) => `${nameOf(say, view, seat)} ${formatClock(left)}`);
  return clocks ? [say('saidClocks', { clocks: clocks.join(', ') })] : [];
}

/** What a challenge of the open play would cost if it failed. After a play that went out, there is no turn to lose. */
export function describeRisk(say: Say, view: View): string {
  const score = bonusOf(view.challenge);
  if (score > 0) return say('riskPoints', { score });
  return say(view.challenge === 'double' && !awaitsAcceptance(view) ? 'riskTurn' : 'riskNothing');
}

export const describeDirection = (say: Say, way: Direction): string =>
  say(way === ACROSS ? 'across' : 'down');

/** Whether a player took the turn, as opposed to its being an adjustment of the score. */
const isTaken = ({ type }: Turn): boolean => type !== 'leftovers' && type !== 'challenge' && type !== 'time';

export const lastTurn = ({ log }: PublicState): Turn | undefined => log.findLast(isTaken);

/** The tiles of the latest play that is still on the board. */
export function lastTiles({ log, board }: Pick<PublicState, 'log' | 'board'>): readonly Placed[] {
  const latest = log.findLast(({ type }) => type === 'play' || type === 'withdrawn');
  return latest?.tiles.filter(({ cell }) => hasTile(board, cell)) ?? [];
}

export const hasLongLabels = (set: TileSet): boolean =>
  [...set.spell(set.letters)].length > set.letters.length;

export function describeTile(say: Say, set: TileSet, face: string): string {
  if (face === BLANK) return say('blank');
  const letter = set.labelOf(face);
  return set.letters.includes(face)
    ? say('tile', { letter, count: set.pointsOf(face) })
    : say('blankAs', { letter });
}

function describeSpace(say: Say, space: string): string {
  if (space === START) return say('start');
  if (space === BLOCKED) return say('blocked');
  const [letter, word] = [LETTER_FACTORS[space], WORD_FACTORS[space]];
  if (letter) return say('letterPremium', { factor: letter });
  return word ? say('wordPremium', { factor: word }) : say('empty');
}

/** The text on each premium space, by layout character. */
export function premiumLabels(say: Say): Record<string, string> {
  const label = (key: 'letterMark' | 'wordMark', factors: Readonly<Record<string, number>>): string[][] =>
    Object.entries(factors).map(([space, factor]) => [space, say(key, { factor })]);
  return Object.fromEntries([...label('letterMark', LETTER_FACTORS), ...label('wordMark', WORD_FACTORS)]);
}

function wordsThrough(say: Say, set: TileSet, board: string, cell: number): string[] {
  return ([ACROSS, DOWN] as const).flatMap((direction) => {
    const letters = runThrough(board, cell, direction).map((at) => set.labelOf(board.charAt(at)));
    return letters.length > 1
      ? say('wordAlong', { word: letters.join(''), direction: describeDirection(say, direction) })
      : [];
  });
}

/** Every cell's accessible name, ignoring tiles that are laid but not played. */
export function describeCells(say: Say, view: Pick<View, 'tiles' | 'layout' | 'board' | 'log'>): string[] {
  const set = tileSetOf(view);
  const last = new Set(lastTiles(view).map(({ cell }) => cell));
  return [...view.board].map((face, cell) => {
    if (face === EMPTY) return `${formatCell(cell)}, ${describeSpace(say, view.layout.charAt(cell))}`;
    const parts = [
      formatCell(cell),
      describeTile(say, set, face),
      ...wordsThrough(say, set, view.board, cell),
    ];
    return (last.has(cell) ? [...parts, say('lastPlay')] : parts).join(', ');
  });
}

export function describeLaid(say: Say, set: TileSet, { cell, letter }: Placed): string {
  return [formatCell(cell), describeTile(say, set, letter), say('laid')].join(', ');
}

export function spellTiles(say: Say, set: TileSet, tiles: Iterable<string>): string {
  return Array.from(tiles, (tile) => (tile === BLANK ? say('blank') : set.labelOf(tile))).join(', ');
}

/** The tiles that are still on the rack. */
export function describeRack(say: Say, set: TileSet, hand: Hand): string {
  const tiles = hand.filter((held) => !isLaid(held)).map(({ tile }) => tile);
  return tiles.length > 0 ? say('saidRack', { tiles: spellTiles(say, set, tiles) }) : say('saidNoRack');
}

export function describeVerdict(say: Say, { play, fault }: Verdict): string {
  if (fault) return say(...fault);
  return play
    ? say('saidWorth', {
        words: play.words.map(({ word }) => word).join(', '),
        score: play.score,
        count: play.score,
      })
    : '';
}

/**
 * A ruling's line has the seat that made the play. The challenger was the next one still in the game. With `isBrief`,
 * what a wrong challenge cost is left to show that there was one.
 */
export function describeRuling(say: Say, game: PublicState, ruling: Turn, isBrief = false): string {
  const index = game.log.indexOf(ruling);
  const earlier = game.log.slice(0, index);
  const resigned = game.players.map((_, seat) =>
    earlier.some((turn) => turn.seat === seat && turn.type === 'resign'),
  );
  const challenger = nameOf(say, game, seatAfter({ resigned }, ruling.seat));
  const word = earlier.findLast(({ type }) => type === 'play')?.words[0] ?? '';
  if (ruling.type === 'withdrawn') return sayOf(say, 'didChallengeOff', challenger, { word });
  const { score } = ruling;
  const next = game.log[index + 1];
  const costs: string[] = [];
  if (score > 0) costs.push(sayOf(say, 'didGain', nameOf(say, game, ruling.seat), { score }));
  if (next && isLostTurn(game, next)) costs.push(sayOf(say, 'didLoseTurn', challenger));
  const verdict =
    isBrief && costs.length > 0
      ? say('didChallengeInBrief', { word })
      : sayOf(say, 'didChallenge', challenger, { word });
  return [verdict, ...costs].join(' ');
}

export function describeTurn(say: Say, game: PublicState, turn: Turn): string {
  const { type, seat, move, words, score, timedOut } = turn;
  if (game.challenge && isRuling(turn)) return describeRuling(say, game, turn);
  const name = nameOf(say, game, seat);
  if (type === 'play') return sayOf(say, 'didPlay', name, { word: words[0] ?? '', score, count: score });
  if (type === 'exchange')
    return sayOf(say, 'didExchange', name, {
      count: Number(move.slice(1)) || tilesExchanged(move, tileSetOf(game)).length,
    });
  if (type === 'withdrawn') return sayOf(say, 'didWithdraw', name);
  if (type === 'resign') return sayOf(say, timedOut ? 'didTimeOut' : 'didResign', name);
  return sayOf(say, 'didPass', name);
}

/** Whether the line after a play is a ruling on it, whose sentence names the play too. */
const isRuledOn = ({ challenge }: PublicState, next?: Turn): boolean =>
  challenge !== undefined && next !== undefined && isRuling(next);

/** Those of a game's lines that get a sentence. A ruling's sentence tells of a turn that it cost. */
export function turnsToTell(game: PublicState, turns: readonly Turn[]): Turn[] {
  return turns.filter((turn) =>
    game.challenge ? isShownTurn(turn) && !isLostTurn(game, turn) : isTaken(turn),
  );
}

/** The turns since the side to move last played. At the end, or on a computer's turn, it is only the last one. */
export function recentTurns(view: View): Turn[] {
  const turns = turnsToTell(view, view.log);
  const isWaiting = view.over || view.players[view.toPlay]?.level !== undefined;
  // A challenge of their play is news to them, though its line has their seat.
  const isTheirs = ({ seat, type }: Turn): boolean =>
    seat === view.toPlay && (!view.challenge || isOwnTurn(type));
  const since = turns
    .slice(turns.findLastIndex(isTheirs) + 1)
    .filter((_, index, all) => !isRuledOn(view, all[index + 1]));
  return isWaiting || since.length === 0 ? turns.slice(-1) : since;
}

/** Where a play begins, as its move writes it: `8H`. */
export const startOf = ({ move }: Turn): string => move.split(' ')[0] ?? '';

function describePlace(say: Say, turn: Turn): string {
  const { cell, direction } = parseStart(startOf(turn));
  return say('saidAt', { cell: formatCell(cell), direction: describeDirection(say, direction) });
}

/** The recent turns, with the place of each play, which sighted players get from the board. */
export function describeTurnsWithPlaces(say: Say, view: View, turns = recentTurns(view)): string {
  const lines = turns.flatMap((turn) => [
    describeTurn(say, view, turn),
    ...(turn.type === 'play' ? [describePlace(say, turn)] : []),
  ]);
  return lines.join(' ') || say('noMoves');
}

export function describeScores(say: Say, view: View): string {
  const scores = namesOf(say, view).map((name, seat) => `${name} ${view.scores[seat]}`);
  return say('saidScores', { scores: scores.join(', '), count: view.inBag });
}

function describeEnding(say: Say, view: View): string {
  const last = view.ending === 'out' ? view.log.findLast(({ type }) => type === 'play') : lastTurn(view);
  const name = nameOf(say, view, last?.seat ?? 0);
  if (view.ending === 'out') return sayOf(say, 'endedOut', name);
  if (view.ending === 'resigned') return sayOf(say, last?.timedOut ? 'didTimeOut' : 'didResign', name);
  return say(view.ending === 'scoreless' ? 'endedScoreless' : 'endedRecorded', { name });
}

/** Who won and why. An imported game that was cut short has no winner. */
export function describeResult(say: Say, view: View): [headline: string, detail?: string] {
  const [winner, ...others] = winners(view);
  if (winner === undefined || !view.ending) return [say('endedRecorded')];
  const headline = others.length > 0 ? say('drawn') : sayOf(say, 'won', nameOf(say, view, winner));
  const last = turnsToTell(view, view.log).at(-1);
  const ruling = view.challenge && last && isRuling(last) ? `${describeRuling(say, view, last)} ` : '';
  return [headline, ruling + describeEnding(say, view)];
}
