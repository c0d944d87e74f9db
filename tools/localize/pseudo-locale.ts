// A made-up language for tests. It is 40% longer than English and runs right to left, and it has no ASCII letter, so
// any plain word on the screen is one that was not translated.
import type { Unit } from './xliff.ts';

const PLAIN = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ';
const ACCENTED = 'áƀçðéƒĝĥíĵķĺɱñóþǫŕšţúṽŵẋýžÁƁÇÐÉƑĜĤÍĴĶĹṀÑÓÞǪŔŠŢÚṼŴẊÝŽ';
const GROWTH = 0.4;
const RIGHT_TO_LEFT_MARK = '\u200f';

/** Letters are repeated, so that each word grows, as German's do. */
function disguise(text: string): string {
  let owed = 0;
  return text.replace(/\{\w+\}| \| |./gs, (piece) => {
    if (piece.length > 1) return piece === ' | ' ? piece + RIGHT_TO_LEFT_MARK : piece;
    owed += GROWTH;
    const letter = ACCENTED[PLAIN.indexOf(piece)];
    if (!letter) return piece;
    const extra = Math.max(0, Math.ceil(owed));
    owed -= extra;
    return letter.repeat(1 + extra);
  });
}

export function pseudoTranslate(unit: Unit): Unit {
  const parts = unit.source.map((part) => (typeof part === 'string' ? disguise(part) : part));
  return { ...unit, target: [RIGHT_TO_LEFT_MARK, ...parts] };
}
