const LONGEST_QUOTE = 24;

/** Shows a piece of bad input inside a message, cut short so that the message stays readable. */
export function quote(value: unknown): string {
  if (typeof value === 'string') {
    const shown = value.slice(0, LONGEST_QUOTE).replace(/\s/g, ' ');
    return `"${shown}${value.length > LONGEST_QUOTE ? '…' : ''}"`;
  }
  if (Array.isArray(value)) return 'a list';
  return typeof value === 'object' && value !== null ? 'an object' : String(value);
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
