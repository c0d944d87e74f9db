// The board's keys. The arrow keys on the cells are `CellGrid`'s, and Space on a button is the browser's click.
import { consumeKey, shortcutKey } from '../../../ui/keys.ts';
import { ACROSS } from '../rules/grid.ts';
import type { View } from '../rules/state.ts';
import {
  describeClocks,
  describeRack,
  describeScores,
  describeTurnsWithPlaces,
  describeVerdict,
} from '../view/descriptions.ts';
import { dismissCard, requestCommand, setEndingHidden, submit } from './actions.ts';
import type { BoardContext } from './context.ts';
import { acceptGesture, canLayTiles, cellOf, cursorOf, isOwnEvent, slotOf } from './input.ts';
import { cancelDrag, isDragging } from './pointer.ts';
import { openTextField } from './text-field.ts';
import { erase, typesTile, typeText } from './typing.ts';

const SLOT_STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1, Home: -Infinity, End: Infinity };

const hasModifier = ({ ctrlKey, metaKey, altKey }: KeyboardEvent): boolean => ctrlKey || metaKey || altKey;

/** Whether the key's character is meant as text. Windows reports AltGr as Ctrl and Alt, and a Mac's Option is Alt alone. */
function isText(event: KeyboardEvent): boolean {
  const { key, altKey, ctrlKey, metaKey } = event;
  if (metaKey || !/^\S\p{M}*$/u.test(key)) return false;
  if (event.getModifierState('AltGraph') || !hasModifier(event)) return true;
  return altKey && /\P{ASCII}/u.test(key) && (ctrlKey || /^(Mac|iP)/.test(navigator.platform));
}

const isTileKey = (context: BoardContext, event: KeyboardEvent): boolean =>
  isText(event) && typesTile(context, event.key);

/** The cursor follows keyboard focus around the board. */
export function onCellFocus(context: BoardContext, event: FocusEvent): void {
  const { draft, renderer } = context;
  const cell = cellOf(event.target);
  // `input.device` cannot tell: the Tab may have been pressed outside the board, or a script may focus after a touch.
  if (cell === undefined || !(event.target as Element).matches(':focus-visible')) return;
  if (draft.cursor?.cell === cell) return;
  if (renderer.isZoomed) renderer.zoomTo(cell);
  if (canLayTiles(context)) draft.setCursor({ cell, direction: draft.cursor?.direction ?? ACROSS });
}

/** Keeps from the page the keys that the browser acts on for us: those that press a button, and Escape in a dialog. */
export function keepNativeKey(event: KeyboardEvent): void {
  const target = event.target as Element;
  const presses = ['Enter', ' '].includes(event.key) && target.matches('button:not([aria-disabled])');
  if (presses && event.key === 'Enter' && event.repeat) consumeKey(event);
  else if (presses || (event.key === 'Escape' && target.closest('dialog'))) event.stopPropagation();
}

/** Whether focus is on a button or link that the page has put in the ending. Its text fields keep their keys. */
function isOnEndingButton({ target }: KeyboardEvent): boolean {
  return (target as Element).matches(':is(button, a):is([slot=ending], [slot=ending] *):not(dialog *)');
}

export function onKeyDown(context: BoardContext, event: KeyboardEvent): void {
  context.input.device = 'key';
  const { view } = context.draft;
  // The dialog of moves and unseen tiles has keys of its own.
  if (!view || (event.composedPath()[0] as Element).closest('dialog#lists')) return;
  const isOwn = isOwnEvent(context, event);
  const isInEnding = isOnEndingButton(event);
  const isInGame = isOwn || isInEnding || (event.target as Element).localName === 'words-hud';
  // Some layouts have letters, or the dot of L·L, on the number keys.
  const isShortcut = isInGame && !hasModifier(event) && !isTileKey(context, event);
  const summary = isShortcut && summaryFor(context, view, shortcutKey(event));
  // More can be open while a pending move refuses all other input.
  const isAccepted = acceptGesture(context, event) || isInEnding || (isOwn && context.card);
  if (isAccepted && openTextField(context, event)) return;
  if (summary) {
    context.announce(summary);
    consumeKey(event);
  } else if (isAccepted && handleKey(context, view, event)) {
    // The board keeps focus through an update only from its own elements.
    if (isInEnding) context.focus.enter();
    consumeKey(event);
  } else if (isOwn) {
    keepNativeKey(event);
  }
}

/** The keys 1, 2 and 3 read out the rack, the scores and the latest moves. */
function summaryFor({ board, draft, say }: BoardContext, view: View, key: string): string | undefined {
  if (key === '1') {
    const { hand, verdict } = draft;
    return [describeRack(say, draft.set, hand), verdict ? describeVerdict(say, verdict) : '']
      .join(' ')
      .trim();
  }
  if (key === '2') return [describeScores(say, view), ...describeClocks(say, view, board.timeLeft)].join(' ');
  return key === '3' ? describeTurnsWithPlaces(say, view) : undefined;
}

/** Like the other `handle` functions, it returns whether the key was used. */
function handleKey(context: BoardContext, view: View, event: KeyboardEvent): boolean {
  const { draft, source } = context;
  const { key } = event;
  if (key === 'Escape' && isDragging(context)) {
    cancelDrag(context);
    return true;
  }
  // A held Enter would press whatever took focus next.
  if (key === 'Enter' && event.repeat) return true;
  if (context.card || draft.unnamedBlank) return handleCardKey(context, event);
  // Windows reports AltGr as Ctrl and Alt.
  if (shortcutKey(event) === 'z' && (event.ctrlKey || event.metaKey) && !event.altKey && !source.isRemote) {
    requestCommand(context, event.shiftKey ? 'redo' : 'undo', 'key');
    return true;
  }
  if (key === 'Enter') return handleEnter(context, event);
  if (key === 'Escape') return handleEscape(context, view);
  return handleRackKey(context, event) || handleTyping(context, view, event);
}

function handleCardKey(context: BoardContext, event: KeyboardEvent): boolean {
  const { draft } = context;
  if (event.key === 'Escape') dismissCard(context);
  else if (draft.unnamedBlank && event.key === 'Backspace') draft.cancelBlank();
  else if (draft.unnamedBlank && isTileKey(context, event))
    typeText(context, event.key, cursorOf(context, null), false);
  else return false;
  return true;
}

/** Enter stays a click where it chooses the selected tile's cell, or the first tile of an exchange. */
function handleEnter(context: BoardContext, { target }: KeyboardEvent): boolean {
  const { draft } = context;
  const submits = draft.exchanging
    ? slotOf(target) !== undefined && draft.raised.length > 0
    : cellOf(target) !== undefined && draft.selected === undefined;
  if (submits) submit(context);
  return submits;
}

/** With nothing to close or to put back, Escape is left to the page. */
function handleEscape(context: BoardContext, view: View): boolean {
  const { draft } = context;
  if (view.over && !context.isEndingHidden) setEndingHidden(context, true);
  else if (draft.hasLaid || draft.raised.length > 0 || draft.exchanging) draft.recall();
  else return false;
  return true;
}

/** Moves focus along the rack or, with Shift, the focused tile. */
function handleRackKey({ draft, focus }: BoardContext, event: KeyboardEvent): boolean {
  const slot = slotOf(event.target) ?? -1;
  const held = draft.hand[slot];
  const step = SLOT_STEPS[event.key];
  if (!held || step === undefined || event.altKey || event.metaKey) return false;
  const target = Math.min(draft.hand.length - 1, Math.max(0, slot + step));
  if (event.shiftKey && !draft.exchanging) draft.drop(held.id, { slot: target });
  focus.moveToSlot(target);
  return true;
}

function handleTyping(context: BoardContext, view: View, event: KeyboardEvent): boolean {
  const { draft, focus } = context;
  const { key } = event;
  if (view.over || draft.hand.length === 0) return false;
  const cursor = cursorOf(context, event.target);
  // A letter that the set lacks is typed too, to be refused.
  const isTyped = isTileKey(context, event) || (/^\p{L}$/u.test(key) && !hasModifier(event));
  // In an alphabet without capitals, Shift only chooses another letter.
  if (isTyped) typeText(context, key, cursor, event.shiftKey && key.toLowerCase() !== key.toUpperCase());
  else if (!draft.exchanging && ['Backspace', 'Delete'].includes(key)) erase(context, cursor);
  else return false;
  if (draft.cursor) focus.moveToCell(draft.cursor.cell);
  return true;
}
