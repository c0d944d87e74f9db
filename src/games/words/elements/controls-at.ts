// Which of the board's own controls an event is for.
import { parseCellName } from '../view/cells.ts';

const dataOf = (target: EventTarget | null, name: string): string | undefined =>
  (target as HTMLElement | null)?.dataset?.[name];

export function cellOf(target: EventTarget | null): number | undefined {
  return parseCellName(dataOf(target, 'cell'));
}

export function slotOf(target: EventTarget | null): number | undefined {
  const slot = dataOf(target, 'slot');
  return slot ? Number(slot) : undefined;
}
