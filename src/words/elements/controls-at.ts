// Which of the board's own controls an event is for.
import { parseStart } from '../rules/parse-move.ts';

const dataOf = (target: EventTarget | null, name: string): string | undefined =>
  (target as HTMLElement | null)?.dataset?.[name];

export function cellOf(target: EventTarget | null): number | undefined {
  const name = dataOf(target, 'cell');
  return name && /^[a-o](\d|1[0-5])$/.test(name) ? parseStart(name).cell : undefined;
}

export function slotOf(target: EventTarget | null): number | undefined {
  const slot = dataOf(target, 'slot');
  return slot ? Number(slot) : undefined;
}
