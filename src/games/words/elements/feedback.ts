// What a player hears and feels: sounds, vibration, and announcements for screen readers.
import { COMMON_FEEDBACK, type Feedback, knock, playFeedback, pluck } from '../../../ui/sound.ts';
import { awaitsAcceptance } from '../rules/challenge.ts';
import { winners } from '../rules/ending.ts';
import { formatCell } from '../rules/grid.ts';
import type { Turn, View } from '../rules/state.ts';
import {
  describeClocks,
  describeRack,
  describeResult,
  describeScores,
  describeTurnsWithPlaces,
  describeVerdict,
  describeWhoseTurn,
  nameOf,
  spellTiles,
  turnsToTell,
  withOwnSeatAsYou,
} from '../view/descriptions.ts';
import { ARRIVAL_GAP_MS } from '../view/draw-board.ts';
import type { Message } from '../view/english.ts';
import { faceOf, isLaid } from '../view/hand.ts';
import type { BoardContext } from './context.ts';
import type { GameChange } from './game-source.ts';
import type { DraftEdit } from './move-draft.ts';

export const SOUNDS = {
  ...COMMON_FEEDBACK,
  lift: { notes: [pluck(3, 0, 0.08)] },
  lay: { notes: knock(320, 0.22), vibration: 6 },
  recall: { notes: [pluck(4, 0, 0.1), pluck(2, 0.06, 0.1)] },
  shuffle: { notes: [3, 1, 4, 2].map((step, index) => pluck(step, index * 0.035, 0.06)), vibration: 6 },
  pass: { notes: [pluck(2), pluck(2, 0.12)] },
  withdraw: { notes: [5, 3, 1].map((step, index) => pluck(step, index * 0.09)), vibration: 14 },
} satisfies Record<string, Feedback>;

const LAST_MINUTE_MS = 60_000;

/** Shows a message in the status line, and announces it. */
export function showNotice(
  { draft, say, announce }: BoardContext,
  message: Message,
  isRefusal = false,
): void {
  draft.notice = { message, isRefusal };
  announce(say(...message));
}

export function refuse(context: BoardContext, reason: Message): void {
  showNotice(context, reason, true);
  context.renderer.shakeLaidTiles();
  playFeedback(SOUNDS.refuse, context.board);
}

export function giveEditFeedback(context: BoardContext, edit: DraftEdit): void {
  const text = describeEdit(context, edit);
  if (text) context.announce(text);
  playFeedback(SOUNDS[edit.type === 'arrange' ? 'lay' : edit.type], context.board);
}

function describeEdit({ draft, say }: BoardContext, { type, tile }: DraftEdit): string {
  if (type === 'lift') {
    if (!draft.exchanging) return '';
    const tiles = draft.raisedTiles.map(faceOf);
    return tiles.length > 0
      ? say('saidExchange', { tiles: spellTiles(say, draft.set, tiles) })
      : say('chooseExchange');
  }
  // An unfinished word is usually misplaced, and hearing that after every letter would be noise.
  const { verdict } = draft;
  const worth = verdict?.play ? describeVerdict(say, verdict) : '';
  if (!tile || type === 'arrange') return type === 'lay' ? worth : describeRack(say, draft.set, draft.hand);
  const letter = spellTiles(say, draft.set, faceOf(tile));
  const place = isLaid(tile)
    ? say('saidLaid', { letter, cell: formatCell(tile.cell) })
    : say('saidTakenBack', { letter });
  return `${place} ${worth}`.trim();
}

/** Call once the draft has the new view. A board's first view is not announced. */
export function giveChangeFeedback(context: BoardContext, change: GameChange, isFirstView: boolean): void {
  const { board, draft, source, announce } = context;
  const { view } = draft;
  if (!view) return;
  if (!isFirstView) announce(describeChange(context, change, view));
  if (!change.move) return;
  const { turns } = change;
  // A move without them is an undo.
  playFeedback(turns ? soundOfTurn(view, turns.at(-1), source.isRemote) : SOUNDS.recall, board);
}

/** Tells a player when their last minute begins, and when their overtime does. `before` is the time that was last shown. */
export function giveClockFeedback(
  { board, draft, say, announce }: BoardContext,
  before?: readonly number[],
): void {
  const seat = draft.view?.seat ?? -1;
  const [then, now] = [before?.[seat], board.timeLeft?.[seat]];
  if (then === undefined || now === undefined) return;
  const mark = [0, LAST_MINUTE_MS].find((time) => then > time && now <= time);
  if (mark === undefined) return;
  announce(say(mark === 0 ? 'saidOvertime' : 'saidLastMinute'));
  playFeedback(SOUNDS.pass, board);
}

function soundOfTurn(view: View, turn: Turn | undefined, isRemote: boolean): Feedback {
  const isAtThisDevice = (seat: number): boolean =>
    isRemote ? seat === view.seat : !view.players[seat]?.level;
  if (view.over) return winners(view).some(isAtThisDevice) ? SOUNDS.win : SOUNDS.end;
  if (turn?.type === 'withdrawn') return SOUNDS.withdraw;
  if (turn?.type !== 'play') return SOUNDS.pass;
  // One note for each tile as it lands, so a longer word climbs higher.
  const notes = turn.tiles.map((_, index) => pluck(3 + index, (index * ARRIVAL_GAP_MS) / 1000, 0.3));
  return { notes, vibration: 14 };
}

function describeChange(context: BoardContext, change: GameChange, shown: View): string {
  const { source, say } = context;
  const view = source.isRemote ? withOwnSeatAsYou(say, shown) : shown;
  const lines = [describeMoves(context, change, view)];
  if (view.over) lines.push(describeResult(say, view).join('. '), describeScores(say, view));
  else if (source.awaitsHandOver) lines.push(say('handOver', { name: nameOf(say, view, view.toPlay) }));
  else if (view.seat === view.toPlay)
    lines.push(describeScores(say, view), ...describeOwnTurn(context, view));
  else if (source.isRemote) lines.push(describeWhoseTurn(say, view));
  return lines.join(' ').trim();
}

function describeOwnTurn({ board, draft, say }: BoardContext, view: View): string[] {
  if (awaitsAcceptance(view)) return [say('answerLastPlay')];
  return [
    say('saidYourTurn'),
    ...(view.challengeable ? [say('saidChallengeable')] : []),
    describeRack(say, draft.set, draft.hand),
    ...describeClocks(say, view, board.timeLeft),
  ];
}

function describeMoves({ source, say }: BoardContext, { cause, turns }: GameChange, view: View): string {
  // A resignation that ends the game is left out, since the result mentions it.
  const isResigned = view.ending === 'resigned';
  if (source.isRemote && turns) {
    const lastRound = turnsToTell(view, turns).slice(-view.players.length, isResigned ? -1 : undefined);
    return lastRound.length > 0 ? describeTurnsWithPlaces(say, view, lastRound) : '';
  }
  if (isResigned) return '';
  return cause === 'undo' ? say('saidUndo') : describeTurnsWithPlaces(say, view);
}
