// Tiles as other programs and people write them in files, where a tile such as CH does not always have its brackets.
import { codedError } from '../../../core/coded-message.ts';
import { quote } from '../../../core/error-messages.ts';
import { DEFAULT_SET, type TileSet } from './tile-sets/index.ts';
import { BLANK, LARGEST_RACK } from './tiles.ts';

export const USUAL_RACK = 7;
/** Each doubles the number of readings. */
const MOST_DOUBTS = 4;

/** Quackle's alphabets have `|CH|`. */
export const pipesToBrackets = (text: string): string => text.replace(/\|([^|\s]{2,3})\|/gu, '[$1]');

/** Every way to read `CH` as two tiles or as `[CH]`. The text as it stands comes first, and the most joined last. */
export function readingsOf(text: string, set: TileSet): string[] {
  const { labels } = set;
  const doubtful = labels.filter((label) => label.length > 1 && set.parse(label).tiles.length > 1);
  if (doubtful.length === 0) return [text];
  doubtful.sort((one, other) => other.length - one.length);
  const doubts = [...text.matchAll(new RegExp(String.raw`\[[^\]]{1,9}\]|(${doubtful.join('|')})`, 'giu'))];
  let readings = [text];
  // From the end, so that brackets do not move the places still to come.
  for (const { 0: letters, index } of doubts
    .filter(([, bare]) => bare)
    .slice(0, MOST_DOUBTS)
    .reverse()) {
    const join = (reading: string): string =>
      `${reading.slice(0, index)}[${letters}]${reading.slice(index + letters.length)}`;
    readings = [...readings, ...readings.map(join)];
  }
  return readings.sort((one, other) => one.length - other.length);
}

/** Tiles off the board, in either case, or nothing if the set lacks one. */
export function parseTiles(text: string, set: TileSet): string | undefined {
  const { tiles, unknown } = set.parse(text, { others: BLANK });
  return unknown ? undefined : tiles.toUpperCase();
}

/** A rack, whole or not. `CH` is two tiles unless the rack would then have over `size`. Throws an Error naming what is wrong. */
export function parseRack(text: string, set: TileSet, size = Infinity): string {
  const { tiles: literal, unknown } = set.parse(text, { others: BLANK });
  const rack = quote(text);
  if (unknown) {
    const values = { rack, tile: quote(unknown) };
    throw set.id === DEFAULT_SET
      ? codedError('rack-not-a-to-z', 'The rack {rack} must have only A to Z and "?".', values)
      : codedError('rack-unknown-tile', 'The rack {rack} has {tile}, which is no tile of this set.', values);
  }
  const readings = literal.length > size ? readingsOf(text, set) : [];
  const joined = readings
    .map((reading) => parseTiles(reading, set))
    .find((tiles) => tiles && tiles.length <= size);
  const tiles = joined ?? literal.toUpperCase();
  if (tiles.length > LARGEST_RACK)
    throw codedError('rack-too-large', 'The rack {rack} has over {most} tiles.', {
      rack,
      most: LARGEST_RACK,
    });
  return set.sort(tiles);
}
