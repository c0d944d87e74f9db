import { DOUBLE_TAP_MS } from '../../games/turn/workshop.ts';

const NEAR_PIXELS = 24;

/** A board and a HUD count as one control each. They judge their own hurried taps. */
const controlOf = ({ target }: Event): Element | null =>
  (target as Element).closest('button, turn-board, turn-hud, words-board, dialog');

/** Many buttons go away when pressed, or are covered. A double tap's second half must not press what comes instead. */
export function guardAgainstSecondTaps(): void {
  let first: { click: MouseEvent; control: Element | null } | undefined;
  let isTouch = false;

  /** Not every browser counts a finger's clicks. */
  function isSecond(click: MouseEvent): boolean {
    if (click.detail !== 1 || !isTouch || !first) return click.detail > 1;
    const distance = Math.hypot(click.clientX - first.click.clientX, click.clientY - first.click.clientY);
    return click.timeStamp - first.click.timeStamp < DOUBLE_TAP_MS && distance < NEAR_PIXELS;
  }

  function onClick(click: MouseEvent): void {
    const control = controlOf(click);
    // With no first click known, it was the one that loaded this code, and can only have opened a sheet.
    const hasChanged = first
      ? first.control?.matches('button') && control !== first.control
      : control?.closest('dialog');
    if (hasChanged && isSecond(click)) {
      click.stopPropagation();
      click.preventDefault();
    } else {
      first = { click, control };
    }
  }

  function onPress({ pointerType }: PointerEvent): void {
    isTouch = pointerType === 'touch';
  }
  addEventListener('pointerdown', onPress, { capture: true });
  addEventListener('click', onClick, { capture: true });
}
