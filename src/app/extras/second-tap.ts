const DOUBLE_TAP_MS = 400;
const NEAR_PIXELS = 24;

/** A button on a sheet or the ending goes away when pressed. A second tap must not reach the game beneath it. */
export function guardAgainstSecondTaps(): void {
  let first: MouseEvent | undefined;

  function onClick(event: MouseEvent): void {
    const target = event.target as Element;
    if (target.closest('dialog, .verdict, .coach')) {
      first = event;
      return;
    }
    if (!first || event.detail === 0 || !target.matches('turn-board, turn-hud')) return;
    const distance = Math.hypot(event.clientX - first.clientX, event.clientY - first.clientY);
    if (event.timeStamp - first.timeStamp < DOUBLE_TAP_MS && distance < NEAR_PIXELS) event.stopPropagation();
  }
  addEventListener('click', onClick, { capture: true });
}
