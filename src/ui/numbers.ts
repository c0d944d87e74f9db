// Numbers as pages give them. Attributes are text, and a framework may pass that text on as a property.
import { quote } from '../core/messages.ts';

function isBlank(value: unknown): boolean {
  return String(value ?? '').trim() === '';
}

export function readNumber(value: unknown): number | undefined {
  const number = Number(String(value));
  return !isBlank(value) && Number.isFinite(number) && number >= 0 ? number : undefined;
}

export function faultOfNumber(name: string, value: unknown): string | undefined {
  if (isBlank(value) || readNumber(value) !== undefined) return undefined;
  return `${name} must be a number, 0 or more, not ${quote(value)}.`;
}
