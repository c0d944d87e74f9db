// Keeps the names, words and tiles within a sentence from the browser's page translation, which would change them.

import { html, nothing } from 'lit';
import type { TileSet } from '../../rules/tile-sets/index.ts';
import type { Say } from '../../view/english.ts';

/** A marked value, with the name of its gap. The marks are Unicode noncharacters, which no real text has. */
const MARKED = /(\uFDD0\w+:.*?)\uFDD1/s;

const TILE_GAPS = ['word', 'words', 'letter', 'tiles'];

/** Makes a `say` that marks the text that fills each gap, for `renderMarked`. "You" and "Computer" are ordinary words. */
export function marking(say: Say): Say {
  const standIns = [say('you'), say('computer')];
  return (key, values = {}) => {
    const marked = Object.entries(values).map(([gap, value]) => [
      gap,
      typeof value === 'string' && !standIns.includes(value) ? `\uFDD0${gap}:${value}\uFDD1` : value,
    ]);
    return say(key, Object.fromEntries(marked));
  };
}

/** `set` gives the language of the words and tiles, for a screen reader's voice. */
export function renderMarked(text = '', set?: TileSet): unknown {
  return text.split(MARKED).map((piece) => {
    const [, gap, value] = piece.match(/^\uFDD0(\w+):(.*)$/s) ?? [];
    const lang = gap && TILE_GAPS.includes(gap) ? set?.language?.tag : undefined;
    return gap ? html`<bdi translate="no" lang=${lang ?? nothing} data-gap=${gap}>${value}</bdi>` : piece;
  });
}
