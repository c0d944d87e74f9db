// When a player goes out, Words moves the leftovers' value from their owners to that player, with a line for each.
// Other programs read only one line, which gives the player twice the value. The racks turn one form into the other.
import { leftovers } from '../ending.ts';
import type { Turn } from '../state.ts';
import type { TileSet } from '../tile-sets/index.ts';
import { LARGEST_RACK } from '../tiles.ts';
import { isLoss, tilesLeftOver } from './turns.ts';

const doubled = (gain: Turn): Turn => ({ ...gain, score: 2 * gain.score, total: gain.total + gain.score });

const scoresAlike = (one: Turn, other: Turn): boolean =>
  one.type === other.type &&
  one.seat === other.seat &&
  one.score === other.score &&
  one.total === other.total;

/** The game's own lines for these racks, if exactly one is empty. The gain comes first. */
function settle(
  played: readonly Turn[],
  firstScores: readonly number[],
  racks: readonly string[],
  set: TileSet,
): Turn[] {
  if (racks.length !== firstScores.length || racks.filter((rack) => rack === '').length !== 1) return [];
  const scores = firstScores.map(
    (first, seat) => played.findLast((turn) => turn.seat === seat)?.total ?? first,
  );
  return leftovers({ racks, scores, tiles: set.id });
}

/** Time penalties follow the leftovers, and count on from the totals that those leave. */
function splitPenalties(turns: readonly Turn[]): [readonly Turn[], readonly Turn[]] {
  const end = turns.findLastIndex(({ type }) => type !== 'time') + 1;
  return [turns.slice(0, end), turns.slice(end)];
}

/** The penalties with the totals that they have after `to`, and not after `from`. */
function carryPenalties(penalties: readonly Turn[], from: readonly Turn[], to: readonly Turn[]): Turn[] {
  const gained = (lines: readonly Turn[], seat: number): number =>
    lines.reduce((sum, line) => sum + (line.seat === seat ? line.score : 0), 0);
  return penalties.map((line) => ({
    ...line,
    total: line.total + gained(to, line.seat) - gained(from, line.seat),
  }));
}

/** The lines may come in any order. Gives nothing if the game ends in any other way, or they do not add up. */
export function doubleLeftovers(
  sheet: readonly Turn[],
  firstScores: readonly number[],
  set: TileSet,
): { turns: Turn[]; racks: string[] } | undefined {
  const [turns, penalties] = splitPenalties(sheet);
  const played = turns.slice(0, -firstScores.length);
  const ending = turns.slice(-firstScores.length);
  const racks = firstScores.map((_, seat) => {
    const loss = ending.find((turn) => turn.seat === seat && isLoss(turn));
    return set.sort(loss ? tilesLeftOver(loss, set) : '').slice(0, LARGEST_RACK);
  });
  const lines = settle(played, firstScores, racks, set);
  const [gain] = lines;
  if (!gain || !lines.every((line) => ending.some((turn) => scoresAlike(turn, line)))) return undefined;
  const note = ending.flatMap((turn) => turn.note ?? []).join('\n');
  const line = { ...doubled(gain), note };
  return { turns: [...played, line, ...carryPenalties(penalties, ending, [line])], racks };
}

/** Changes nothing if the last line does not fit the racks, as after an edit in another program. */
export function splitLeftovers(
  sheet: readonly Turn[],
  firstScores: readonly number[],
  racks: readonly string[],
  set: TileSet,
): readonly Turn[] {
  const [turns, penalties] = splitPenalties(sheet);
  const played = turns.slice(0, -1);
  const [gain, ...losses] = settle(played, firstScores, racks, set);
  const last = turns.at(-1);
  if (!gain || !last || last.move !== gain.move || !scoresAlike(last, doubled(gain))) return sheet;
  const ending = [{ ...last, ...gain }, ...losses];
  return [...played, ...ending, ...carryPenalties(penalties, [last], ending)];
}
