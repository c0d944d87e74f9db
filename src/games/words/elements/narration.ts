// What a screen reader hears as things happen.
import { formatCell } from '../rules/grid.ts';
import type { View } from '../rules/state.ts';
import {
  describeResult,
  describeScores,
  describeTurnsWithPlaces,
  describeVerdict,
  describeWhoseTurn,
  nameOf,
  spellTiles,
  withOwnSeatAsYou,
} from '../view/descriptions.ts';
import type { Say } from '../view/english.ts';
import { faceOf, isLaid } from '../view/hand.ts';
import type { News, Source } from './game-source.ts';
import type { Desk, Handling } from './move-draft.ts';

function narrateRack(say: Say, { hand }: Desk): string {
  const tiles = hand.filter((held) => !isLaid(held)).map(faceOf);
  return tiles.length > 0 ? say('saidRack', { tiles: spellTiles(say, tiles) }) : say('saidNoRack');
}

function narrateMoves(say: Say, { cause, turns }: News, view: View, { isRemote }: Source): string {
  // The result tells of a resignation that ends the game.
  const isResigned = view.ending === 'resigned';
  if (isRemote && turns) {
    const told = turns.slice(-view.players.length, isResigned ? -1 : undefined);
    return told.length > 0 ? describeTurnsWithPlaces(say, view, told) : '';
  }
  if (isResigned) return '';
  return cause === 'undo' ? say('saidUndo') : describeTurnsWithPlaces(say, view);
}

export function narrateNews(say: Say, news: News, shown: View, desk: Desk, source: Source): string {
  const view = source.isRemote ? withOwnSeatAsYou(say, shown) : shown;
  const lines = [narrateMoves(say, news, view, source)];
  if (view.over) lines.push(describeResult(say, view).join('. '), describeScores(say, view));
  else if (source.awaitsHandOver) lines.push(say('handOver', { name: nameOf(say, view, view.toPlay) }));
  else if (view.seat === view.toPlay)
    lines.push(describeScores(say, view), say('saidYourTurn'), narrateRack(say, desk));
  else if (source.isRemote) lines.push(describeWhoseTurn(say, view));
  return lines.join(' ').trim();
}

function narrateExchange(say: Say, { hand, raised }: Desk): string {
  const tiles = hand.filter(({ id }) => raised.includes(id)).map(faceOf);
  return tiles.length > 0 ? say('saidExchange', { tiles: spellTiles(say, tiles) }) : say('chooseExchange');
}

export function narrateHandling(say: Say, { type, tile }: Handling, desk: Desk): string {
  if (type === 'lift') return desk.exchanging ? narrateExchange(say, desk) : '';
  // Half a word is usually misplaced, and saying so at every letter would drown the letters.
  const { verdict } = desk;
  const worth = verdict?.play ? describeVerdict(say, verdict) : '';
  if (!tile || type === 'arrange') return type === 'lay' ? worth : narrateRack(say, desk);
  const letter = spellTiles(say, faceOf(tile).toUpperCase());
  const news = isLaid(tile)
    ? say('saidLaid', { letter, cell: formatCell(tile.cell) })
    : say('saidTakenBack', { letter });
  return `${news} ${worth}`.trim();
}

/** For the keys 1, 2 and 3: what a glance tells a sighted player. */
export function readOut(say: Say, view: View, desk: Desk, key: string): string | undefined {
  const { verdict } = desk;
  if (key === '1')
    return [narrateRack(say, desk), verdict ? describeVerdict(say, verdict) : ''].join(' ').trim();
  if (key === '2') return describeScores(say, view);
  return key === '3' ? describeTurnsWithPlaces(say, view) : undefined;
}
