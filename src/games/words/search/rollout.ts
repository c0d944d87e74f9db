// Plays a game on from one move, with the hidden tiles dealt in one way, and every player taking what looks best.
import type { Work } from '../../../core/pausable-work.ts';
import { SCORELESS_ROUNDS, seatsInPlay } from '../rules/ending.ts';
import type { View } from '../rules/state.ts';
import type { BoardLines } from './board-lines.ts';
import { type Evaluator, emptyBagEvaluator, leaveEvaluator, type MoveOption } from './move-options.ts';
import { Rack } from './rack.ts';

export interface Deal {
  /** By seat. The view's own has only the tiles that its rack is not known to have. */
  racks: string[];
  bag: string;
}

/** Takes the unseen tiles, shuffled. */
export function dealTiles({ held, seat, rack }: View, tiles: string): Deal {
  let dealt = 0;
  const racks = held.map((count, other) => {
    const from = dealt;
    dealt += Math.max(0, other === seat ? count - rack.length : count);
    return tiles.slice(from, dealt);
  });
  return { racks, bag: tiles.slice(dealt) };
}

/** Where every rollout from one position begins, and how its players move. */
export interface RolloutStart {
  lines: BoardLines;
  view: View;
  rack: Rack;
  choose(rack: Rack, evaluate: Evaluator, inBag: number): Work<MoveOption>;
}

export interface RolloutEnd {
  /** With the leftovers, if the game is over. */
  scores: number[];
  /** By seat, the worth of the tiles that its last move kept. */
  leaves: number[];
  inBag: number;
  toPlay: number;
  /** The moves made, the opening included. */
  turns: number;
  isOver: boolean;
}

/** Stops after `turns` moves, unless the bag is empty by then: a game that near its end is played to it. */
export function* rollOut(
  { lines, view, rack: first, choose }: RolloutStart,
  opening: MoveOption,
  deal: Deal,
  turns = Infinity,
): Work<RolloutEnd> {
  const { set } = first.codes;
  const seats = seatsInPlay(view);
  const [racks, scores] = [[...deal.racks], [...view.scores]];
  const leaves = scores.map(() => 0);
  const laid: number[][] = [];
  let { bag } = deal;
  let { scoreless } = view;
  let [seat, rack, option] = [view.seat as number, first, opening];
  let unknown = racks[seat] as string;
  let isOver = false;
  for (;;) {
    const spent = rack.tilesIn(rack.whole ^ option.kept);
    racks[seat] = unknown + rack.tilesIn(option.kept) + bag.slice(0, spent.length);
    unknown = '';
    bag = bag.slice(spent.length) + (option.tiles.length === 0 ? spent : '');
    scores[seat] = (scores[seat] as number) + option.score;
    leaves[seat] = option.worth - option.score;
    scoreless = option.score > 0 ? 0 : scoreless + 1;
    isOver = racks[seat] === '' || scoreless >= SCORELESS_ROUNDS * seats.length;
    seat = seats[(seats.indexOf(seat) + 1) % seats.length] as number;
    if (isOver || (bag && laid.length + 1 >= turns)) break;
    laid.push(lines.lay(option));
    rack = new Rack(racks[seat] as string, first.codes);
    const evaluate = bag
      ? leaveEvaluator(rack)
      : emptyBagEvaluator(rack, set.totalValue(racks.join('')) - set.totalValue(rack.tiles));
    option = yield* choose(rack, evaluate, bag.length);
  }
  for (const places of laid.toReversed()) lines.lift(places);
  const end = { scores, leaves, inBag: bag.length, toPlay: seat, turns: laid.length + 1, isOver };
  if (!isOver) return end;
  const leftovers = racks.map((tiles) => (tiles ? -set.totalValue(tiles) : set.totalValue(racks.join(''))));
  return {
    ...end,
    scores: scores.map((score, index) => score + (leftovers[index] as number)),
    leaves: leaves.fill(0),
  };
}

/** Of the view's seat, over the best of the others. */
export function leadOf(view: View, scores: readonly number[]): number {
  const rivals = seatsInPlay(view).filter((seat) => seat !== view.seat);
  return (scores[view.seat as number] as number) - Math.max(...rivals.map((seat) => scores[seat] as number));
}
