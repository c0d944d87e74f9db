import { codedError } from '../../../core/coded-message.ts';
import { quote } from '../../../core/error-messages.ts';
import { CELLS, formatCell } from './grid.ts';
import { LAYOUT_NAMES, type LayoutName } from './state.ts';

export const START = 'm';
export const BLOCKED = 'x';
export const LETTER_FACTORS: Readonly<Record<string, number>> = { d: 2, t: 3, q: 4, F: 5 };
export const WORD_FACTORS: Readonly<Record<string, number>> = { m: 2, D: 2, T: 3, Q: 4 };
const SPACES = '_dtqFDTQmx';
const LONGEST_TEXT = 5000;

/** Mirrors the top left 8 × 8 spaces across the middle row and column. */
function mirrored(quarter: string): string {
  const reflect = (items: string[]): string[] => [...items, ...items.slice(0, -1).reverse()];
  const rows = quarter.trim().split(/\s+/);
  return reflect(rows.map((row) => reflect([...row]).join(''))).join('');
}

/** Records name these, so none may ever change. */
export const LAYOUTS: Readonly<Record<LayoutName, string>> = {
  /** Balanced: no eight spaces hold a triple word and another word premium. */
  meadow: mirrored(`
    __T__d__
    _t__D___
    T______d
    ___D__t_
    _D___d__
    d___d___
    ___t__d_
    __d____m`),
  /** Triple words at the eight points of a rose. */
  compass: mirrored(`
    q______T
    __D__d__
    _D____t_
    ___T____
    _____d_d
    _d__d___
    __t___d_
    T___d__m`),
  /** Blocked spaces to play around. */
  islands: mirrored(`
    xx__T__d
    x_t___D_
    _t__d___
    ___D___d
    T_d_x___
    _____t__
    _D____d_
    d__d___m`),
  /** The highest scores, with quadruples and five times letters. */
  jackpot: mirrored(`
    Q___d__F
    __t__D__
    _t____q_
    ___T____
    d____d__
    _D__d__d
    __q___t_
    F____d_m`),
  /** The lowest scores, with no triple word. */
  pebbles: mirrored(`
    D___d__D
    ___d____
    __t___d_
    _d___d__
    d___D__d
    ___d____
    __d___d_
    D___d__m`),
  /** That of imported games and positions. */
  tournament: mirrored(`
    T__d___T
    _D___t__
    __D___d_
    d__D___d
    ____D___
    _t___t__
    __d___d_
    T__d___m`),
};

export const DEFAULT_LAYOUT: LayoutName = 'meadow';

/** A layout's name if it has one, and otherwise its spaces. */
export function formatLayout(spaces: string): string {
  return Object.entries(LAYOUTS).find(([, layout]) => layout === spaces)?.[0] ?? spaces;
}

/** The 225 spaces of a layout that is named or spelled out. Throws an Error naming what is wrong. */
export function parseLayout(text: string): string {
  if (typeof text !== 'string') throw new Error(`layout must be text, not ${quote(text)}.`);
  if (Object.values(LAYOUTS).includes(text)) return text;
  if (text.length > LONGEST_TEXT)
    throw codedError('layout-too-long', 'layout is over the limit of 5,000 characters.');
  const spaces = text.replace(/\s/g, '');
  const name = spaces.toLowerCase();
  if (Object.hasOwn(LAYOUTS, name)) return LAYOUTS[name as LayoutName];
  if (!spaces.includes('_') && spaces.length < 30) {
    const names = LAYOUT_NAMES.join(', ');
    throw codedError('layout-unknown', 'layout must be one of {names}, or 225 spaces, not {text}.', {
      names,
      text: quote(text),
    });
  }
  const characters = [...spaces];
  if (characters.length !== CELLS)
    throw codedError('layout-length', 'layout must have 225 spaces, not {length}.', {
      length: characters.length,
    });
  const unknown = characters.findIndex((space) => !SPACES.includes(space));
  if (unknown >= 0) {
    throw codedError('layout-unknown-space', 'layout has {space} at {cell}. Use only {spaces}.', {
      space: quote(characters[unknown]),
      cell: formatCell(unknown),
      spaces: SPACES,
    });
  }
  if (!spaces.includes(START)) throw codedError('layout-no-start', 'layout needs a start space, written m.');
  return spaces;
}
