// Numbers as pages give them. Attributes are text, and a framework may pass that text on as a property.
import { quote } from '../core/messages.ts';

/** Blank text and `NaN` count as unset, as `parseInt` of nothing gives. */
export function readNumber(value: unknown): number | undefined {
  const number = Number(String(value).trim() || undefined);
  return Number.isFinite(number) ? number : undefined;
}

export function validateNumber(name: string, value: unknown): string | undefined {
  const isWrong = typeof value === 'string' && value.trim() && readNumber(value) === undefined;
  return isWrong ? `${name} must be a number, not ${quote(value)}.` : undefined;
}
