// What people type, as it is stored. It is never escaped or parsed: it stays text.
import { composed } from '../../games/words/rules/text-lines.ts';

/** Marks that turn the text around them, and spaces of no width. The joiners stay, for emoji and for Persian. */
const UNWANTED = /[\u202a-\u202e\u2066-\u2069\u200b\u2060\ufeff\p{Cs}]/gu;
const UNSEEN = /^[\s\p{M}\p{Cf}\p{Default_Ignorable_Code_Point}\u2800]*$/u;

function visible(text: string): string {
  return UNSEEN.test(text) ? '' : text.trim();
}

export function cleanLine(text: string): string {
  return visible(composed(text.replace(UNWANTED, '')).replace(/[\s\p{Cc}]+/gu, ' '));
}

/** Keeps line breaks, up to one empty line at a time. */
export function cleanLines(text: string): string {
  const lines = composed(text.replace(UNWANTED, '')).split(/\r\n|[\r\n\u2028\u2029]/);
  const tidied = lines.map((line) => line.replace(/[\s\p{Cc}]/gu, ' ').trimEnd());
  return visible(tidied.join('\n').replace(/\n{3,}/g, '\n\n'));
}
