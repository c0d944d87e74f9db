// Dead keys and input methods compose text only in an editable element, and the cells are buttons. So a text field takes
// focus when one of them begins. Only a key opens it, so a tap raises no phone's keyboard, and it is hidden otherwise.
import { html, nothing, type TemplateResult } from 'lit';
import { consumeKey } from '../../../ui/keys.ts';
import type { TileSet } from '../rules/tile-sets/index.ts';
import type { BoardContext } from './context.ts';
import { canLayTiles, cursorOf } from './input.ts';
import { erase, typeText } from './typing.ts';

const MODIFIERS = ['Shift', 'Control', 'Alt', 'AltGraph', 'Meta', 'CapsLock'];
/** These are typed as Latin letters, which an input method converts. */
const CONVERTED_SCRIPTS = /[\p{Script=Hiragana}\p{Script=Katakana}\p{Script=Hangul}\p{Script=Han}]/u;

/** A set of plain letters drops every accent, so it needs nothing composed. */
const needsField = (set: TileSet): boolean => /[^A-Z]/.test(set.spell(set.letters));

/** Safari sends the key that ends a composition after its end, and only the old key code marks it. */
const isComposing = (event: KeyboardEvent): boolean => event.isComposing || event.keyCode === 229;

/**
 * Opens the field for one character at a dead key, and until it is left at F2 or an input method's key. Returns whether
 * the key was the field's.
 */
export function openTextField(context: BoardContext, event: KeyboardEvent): boolean {
  const { board, draft, input } = context;
  const { key } = event;
  const field = board.shadowRoot?.querySelector<HTMLInputElement>('.text-field');
  if (!field || context.card || !canLayTiles(context)) return false;
  const isPlainLetter = /^[a-z]$/i.test(key) && !event.ctrlKey && !event.metaKey && !event.altKey;
  const isForInputMethod = isPlainLetter && CONVERTED_SCRIPTS.test(draft.set.spell(draft.set.letters));
  if (!isForInputMethod && !['Dead', 'Process', 'F2'].includes(key)) return isComposing(event);
  if (!draft.exchanging && !draft.unnamedBlank) draft.setCursor(cursorOf(context, event.target));
  input.field = { opener: event.target as HTMLElement, staysOpen: key !== 'Dead', isShifted: false };
  // At once, and not at the next render, since the browser gives this key's text to whatever has focus.
  field.hidden = false;
  field.focus({ preventScroll: true });
  if (key === 'F2') consumeKey(event);
  else event.stopPropagation();
  return true;
}

/** Gives focus back, which hides the field. */
function leave({ draft, focus, input }: BoardContext): void {
  const { opener } = input.field ?? {};
  if (draft.cursor && !draft.unnamedBlank) focus.moveToCell(draft.cursor.cell);
  else if (opener?.isConnected) opener.focus();
  else focus.enter();
}

function onBlur({ input }: BoardContext, { target }: FocusEvent): void {
  input.field = undefined;
  Object.assign(target as HTMLInputElement, { value: '', hidden: true });
}

/** Browsers differ in whether the last `input` comes before or after `compositionend`, so both lead here. */
function onText(context: BoardContext, event: InputEvent | CompositionEvent): void {
  const { draft, focus, input } = context;
  const field = event.target as HTMLInputElement;
  const { value } = field;
  event.stopPropagation();
  if (!input.field || ('isComposing' in event && event.isComposing)) return;
  const { staysOpen, isShifted } = input.field;
  field.value = '';
  if (!staysOpen) leave(context);
  if (!canLayTiles(context)) return;
  typeText(context, value, cursorOf(context, null), isShifted && value.toLowerCase() !== value.toUpperCase());
  if (!staysOpen && draft.cursor) focus.moveToCell(draft.cursor.cell);
}

/** A key that is not for typing closes the field, and acts where focus returns to. */
function onKeyDown(context: BoardContext, event: KeyboardEvent): void {
  const { board, draft, input } = context;
  const { key } = event;
  event.stopPropagation();
  if (!input.field || MODIFIERS.includes(key)) return;
  input.field.isShifted = event.shiftKey;
  if (isComposing(event) || key === 'Dead' || /^\S$/u.test(key)) return;
  if (key === 'Backspace' && input.field.staysOpen && draft.cursor && !draft.unnamedBlank) {
    erase(context, draft.cursor);
    return;
  }
  const onlyCloses = ['Escape', 'F2', 'Backspace'].includes(key);
  leave(context);
  if (key === 'Tab') return;
  event.preventDefault();
  const focused = board.shadowRoot?.activeElement as HTMLElement | null;
  if (key === ' ') focused?.click();
  else if (!onlyCloses) focused?.dispatchEvent(new KeyboardEvent('keydown', event));
}

export function renderTextField(context: BoardContext): TemplateResult | typeof nothing {
  const { set } = context.draft;
  if (!needsField(set)) return nothing;
  const label = context.say('typeHere');
  return html`<input
    class="text-field"
    hidden
    lang=${set.language?.tag ?? nothing}
    aria-label=${label}
    placeholder=${label}
    autocomplete="off"
    autocapitalize="off"
    spellcheck="false"
    @keydown=${(event: KeyboardEvent) => onKeyDown(context, event)}
    @input=${(event: InputEvent) => onText(context, event)}
    @compositionend=${(event: CompositionEvent) => onText(context, event)}
    @blur=${(event: FocusEvent) => onBlur(context, event)}
  />`;
}
