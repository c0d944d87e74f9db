// What a screen reader hears as things happen.
import type { Change } from '../../ui/game-controller.ts';
import { formatCell } from '../rules/grid.ts';
import type { State, Turn, View } from '../rules/state.ts';
import type { Say } from '../view/english.ts';
import { faceOf, type Hand, isLaid } from '../view/hand.ts';
import {
  describeResult,
  describeScores,
  describeVerdict,
  nameOf,
  recountLastTurn,
  spellTiles,
} from '../view/speech.ts';
import type { Verdict } from '../view/verdict.ts';
import type { Handling } from './desk.ts';

export function narrateRack(say: Say, hand: Hand): string {
  return say('saidRack', { tiles: spellTiles(say, hand.filter((held) => !isLaid(held)).map(faceOf)) });
}

export function narrateChange(
  say: Say,
  { cause }: Change<State, Turn>,
  view: View,
  hand: Hand,
  isHandOver: boolean,
): string {
  const lines = [cause === 'undo' ? say('saidUndo') : recountLastTurn(say, view)];
  if (view.over) lines.push(describeResult(say, view).join('. '), describeScores(say, view));
  else if (isHandOver) lines.push(say('handOver', { name: nameOf(say, view, view.toPlay) }));
  else if (view.seat === view.toPlay)
    lines.push(describeScores(say, view), say('saidYourTurn'), narrateRack(say, hand));
  return lines.join(' ');
}

export function narrateHandling(
  say: Say,
  { type, tile }: Handling,
  hand: Hand,
  verdict: Verdict | undefined,
): string {
  if (type === 'lift') return '';
  // Half a word is usually misplaced, and saying so at every letter would drown the letters.
  const worth = verdict?.play ? describeVerdict(say, verdict) : '';
  if (!tile || type === 'arrange') return type === 'lay' ? worth : narrateRack(say, hand);
  const letter = spellTiles(say, faceOf(tile).toUpperCase());
  const news = isLaid(tile)
    ? say('saidLaid', { letter, cell: formatCell(tile.cell) })
    : say('saidTakenBack', { letter });
  return `${news} ${worth}`.trim();
}
