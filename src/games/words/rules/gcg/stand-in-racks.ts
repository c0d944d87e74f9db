// Quackle and Macondo refuse a pass or an exchange without a rack, and Macondo an exchange of more tiles than its rack
// has. So an export fills such a rack with unseen tiles, and a note says which are real. An import takes them out again.
import { parseTiles } from '../file-notation.ts';
import type { Turn } from '../state.ts';
import type { TileSet } from '../tile-sets/index.ts';
import { BLANK, tilesOf, toRackTiles, without } from '../tiles.ts';

const NOTE = 'This rack is made up, since other programs need one. Its known tiles are:';
const NONE = 'none';

function tilesNeeded({ type, move }: Turn): number {
  if (type === 'exchange') return Number(move.slice(1)) || 0;
  return type === 'pass' ? 1 : 0;
}

/** `board` is the one that the game began on. */
export function addStandIns(turns: readonly Turn[], board: string, set: TileSet): Turn[] {
  let unseen = without(set.all, toRackTiles(board));
  return turns.map((turn) => {
    const { type, rack, tiles, note } = turn;
    unseen = type === 'withdrawn' ? unseen + tilesOf(tiles) : without(unseen, tilesOf(tiles));
    const lacking = tilesNeeded(turn) - rack.length;
    if (lacking <= 0) return turn;
    const spare = set.sort(without(unseen, rack));
    const blanksLast = spare.replaceAll(BLANK, '').padEnd(spare.length, BLANK);
    return {
      ...turn,
      rack: set.sort(rack + blanksLast.slice(0, lacking)),
      note: `${note ?? ''}\n${NOTE} ${set.format(rack) || NONE}`,
    };
  });
}

export function removeStandIns(turn: Turn, set: TileSet): Turn {
  const { note = '', ...rest } = turn;
  const [own = '', known] = note.split(`${NOTE} `);
  const rack = known === NONE ? '' : known && parseTiles(known, set);
  // Someone may have changed the rack or the note in another program.
  if (rack === undefined || without(rack, turn.rack)) return turn;
  return { ...rest, rack, ...(own && { note: own.trimEnd() }) };
}
