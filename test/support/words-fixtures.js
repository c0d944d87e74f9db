// Games of Words whose tiles are known.

/** The first seat holds ?AERSTT and the second DGINOOW; B, C, H and so on are drawn next. */
export const BAG = '?AERSTTDGINOOWBCHLMPUEIAONE';

export function recordOf(setup = {}, moves = []) {
  const whole = { seed: 'table', layout: 'tournament', bag: BAG, ...setup };
  return JSON.stringify({ format: 1, game: 'words', rules: 1, setup: whole, moves });
}

export const AGAINST_COMPUTER = recordOf();
export const TWO_PEOPLE = recordOf({ players: 'Ada, Bob' });

/** The laid tiles of an `arrangement`, as `{ h8: 'T' }`. */
export function laidIn(arrangement) {
  return Object.fromEntries(
    [...arrangement.matchAll(/(\w)@(\w+)/g)].map(([, letter, cell]) => [cell, letter]),
  );
}

/** Every slot's tile, laid or not. */
export const orderIn = (arrangement) => arrangement.replace(/@\w+| /g, '').replace(/[a-z]/g, '?');
