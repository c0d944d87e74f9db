// What a search is given, and the checks of it for `tileturn/words/search`. Each throws an Error naming the cause.
import { quote } from '../../../core/error-messages.ts';
import { CELLS, EMPTY } from '../rules/grid.ts';
import { parseLayout } from '../rules/layouts.ts';
import { checkLexicon, type Lexicon } from '../rules/lexicon/graph.ts';
import type { Position, View } from '../rules/state.ts';
import { checkSameLetters, type TileSet, tileSetOf } from '../rules/tile-sets/index.ts';
import { BLANK, LARGEST_RACK } from '../rules/tiles.ts';

/** A view holds no hidden tile, so no search can peek. */
export interface Question {
  view: View;
  lexicon: Lexicon;
}

export type RackAndBoard = Pick<Position, 'layout' | 'board' | 'rack' | 'tiles'>;

function hasOnlyLetters(text: string, set: TileSet, other: string): boolean {
  for (const tile of text) if (tile !== other && set.indexOf(tile) < 0) return false;
  return true;
}

export function checkRackAndBoard(position: RackAndBoard, lexicon: Lexicon): RackAndBoard {
  if (typeof position !== 'object' || position === null) {
    throw new Error(`A position must be an object, not ${quote(position)}.`);
  }
  checkLexicon(lexicon);
  const { layout, board, rack } = position;
  // A game's view leaves `tiles` out to say that they are English.
  const tiles = position.tiles ?? ('players' in position ? undefined : lexicon.tiles);
  const set = tileSetOf({ tiles });
  checkSameLetters(tileSetOf(lexicon), set);
  if (typeof board !== 'string' || board.length !== CELLS || !hasOnlyLetters(board, set, EMPTY)) {
    throw new Error(`board must be ${CELLS} letters and full stops, not ${quote(board)}.`);
  }
  if (typeof rack !== 'string' || rack.length > LARGEST_RACK || !hasOnlyLetters(rack, set, BLANK)) {
    throw new Error(`rack must be at most ${LARGEST_RACK} letters, with ? for a blank, not ${quote(rack)}.`);
  }
  return { layout: parseLayout(layout), board, rack: rack.toUpperCase(), tiles };
}

/** A state is the likely mistake: it has every rack, and no seat. */
export function checkView(view: View, lexicon: Lexicon): void {
  if (typeof view?.unseen !== 'string') {
    const given = typeof view === 'object' && view !== null && 'racks' in view ? 'a state' : quote(view);
    throw new TypeError(`view must come from viewFor(state, seat), not be ${given}.`);
  }
  if (view.seat === undefined) throw new Error("A spectator's view has no rack. Give viewFor a seat.");
  if (view.over && view.ending !== 'unfinished') throw new Error('The game is over.');
  checkRackAndBoard(view, lexicon);
}

export function checkCount(name: string, count: number, most = Infinity): void {
  if (typeof count === 'number' && Math.floor(count) === count && count >= 1 && count <= most) return;
  const range = most === Infinity ? 'of 1 or more' : `from 1 to ${most.toLocaleString('en')}`;
  throw new RangeError(`${name} must be a whole number ${range}, not ${quote(count)}.`);
}
