const DOUBLE_TAP_MS = 400;
const NEAR_PIXELS = 24;

/**
 * Many buttons go away when pressed, or are covered. A double tap's second half must not press what comes instead.
 * Buttons inside a board or a HUD are not seen from here, and judge their own hurried taps.
 */
export function guardAgainstSecondTaps(): void {
  let first: { click: MouseEvent; button: Element | null } | undefined;
  let isTouch = false;

  /** Not every browser counts a finger's clicks. */
  function isSecond(click: MouseEvent): boolean {
    if (click.detail !== 1 || !isTouch || !first) return click.detail > 1;
    const distance = Math.hypot(click.clientX - first.click.clientX, click.clientY - first.click.clientY);
    return click.timeStamp - first.click.timeStamp < DOUBLE_TAP_MS && distance < NEAR_PIXELS;
  }

  function onClick(click: MouseEvent): void {
    const target = click.target as Element;
    const button = target.closest('button');
    // With no first click known, it was the one that loaded this code, and can only have opened a sheet.
    const hasChanged = first ? first.button && button !== first.button : target.closest('dialog');
    if (hasChanged && isSecond(click)) {
      click.stopPropagation();
      click.preventDefault();
    } else {
      first = { click, button };
    }
  }

  function onPress({ pointerType }: PointerEvent): void {
    isTouch = pointerType === 'touch';
  }
  addEventListener('pointerdown', onPress, { capture: true });
  addEventListener('click', onClick, { capture: true });
}
