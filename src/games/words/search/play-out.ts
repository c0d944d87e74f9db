// Near the end, with tiles still hidden: deal them in several ways, and play each option out to the end of the game.
import type { Work } from '../../../core/pausable-work.ts';
import { SCORELESS_ROUNDS, seatsInPlay } from '../rules/ending.ts';
import type { View } from '../rules/state.ts';
import { shuffleIntoBag } from '../rules/tiles.ts';
import {
  bestIncluding,
  bestPlays,
  emptyBagEvaluator,
  keepTiles,
  leaveEvaluator,
  type MoveOption,
} from './move-options.ts';
import type { PlayFinder } from './play-finder.ts';
import { Rack } from './rack.ts';

const LEAST_DEALS = 4;
const MOST_DEALS = 48;
/** After each of these many deals, the worse half of the options is dropped. */
const HALVINGS = [4, 10, 20];
/** The lead that is halfway from a draw to a sure win. */
const SAFE_LEAD = 40;

interface PlayOutInput {
  finder: PlayFinder;
  view: View;
  rack: Rack;
  /** In the finder's steps. */
  budget: number;
}

interface Deal {
  racks: string[];
  bag: string;
}

/** The deals depend on the view alone, so the same position always gets the same answer. */
function dealUnseen({ unseen, held, seat, rack, board }: View, number: number): Deal {
  const tiles = [...shuffleIntoBag('', unseen, board, `deal ${number}`)];
  const racks = held.map((count, other) => (other === seat ? rack : tiles.splice(0, count).join('')));
  return { racks, bag: tiles.join('') };
}

function leadOf(view: View, scores: readonly number[]): number {
  const rivals = seatsInPlay(view).filter((seat) => seat !== view.seat);
  return (scores[view.seat as number] as number) - Math.max(...rivals.map((seat) => scores[seat] as number));
}

function* greedyOption(finder: PlayFinder, rack: Rack, { racks, bag }: Deal): Work<MoveOption> {
  const { set } = rack.codes;
  const othersPoints = set.totalValue(racks.join('')) - set.totalValue(rack.tiles);
  const evaluate = bag ? leaveEvaluator(rack) : emptyBagEvaluator(rack, othersPoints);
  const [play] = yield* bestPlays(finder, rack, rack.whole, evaluate, 1);
  return play ?? keepTiles(rack.whole, evaluate);
}

/** The final lead, if everyone goes on to play what looks best without looking ahead. */
function* finalLead(
  { finder, view, rack: first }: PlayOutInput,
  opening: MoveOption,
  deal: Deal,
): Work<number> {
  const seats = seatsInPlay(view);
  const [racks, scores] = [[...deal.racks], [...view.scores]];
  const laid: number[][] = [];
  let { bag } = deal;
  let { scoreless } = view;
  let [seat, rack, option] = [view.seat as number, first, opening];
  for (;;) {
    const spent = rack.tilesIn(rack.whole ^ option.kept);
    racks[seat] = rack.tilesIn(option.kept) + bag.slice(0, spent.length);
    bag = bag.slice(spent.length) + (option.tiles.length === 0 ? spent : '');
    scores[seat] = (scores[seat] as number) + option.score;
    scoreless = option.score > 0 ? 0 : scoreless + 1;
    if (racks[seat] === '' || scoreless >= SCORELESS_ROUNDS * seats.length) break;
    laid.push(finder.lines.lay(option));
    seat = seats[(seats.indexOf(seat) + 1) % seats.length] as number;
    rack = new Rack(racks[seat] as string, first.codes);
    option = yield* greedyOption(finder, rack, { racks, bag });
  }
  for (const places of laid.reverse()) finder.lines.lift(places);
  const { set } = first.codes;
  const leftovers = racks.map((tiles) => (tiles ? -set.totalValue(tiles) : set.totalValue(racks.join(''))));
  return leadOf(
    view,
    scores.map((score, index) => score + (leftovers[index] as number)),
  );
}

/** Points matter most in a close game, so leads are averaged on a scale that flattens out. */
const flatten = (lead: number): number => lead / (Math.abs(lead) + SAFE_LEAD);
const unflatten = (mean: number): number => (SAFE_LEAD * mean) / (1 - Math.abs(mean));

/** The `most` best of `options` and all of `also`, each worth what it adds to the lead by the end. */
export function* playOut(
  input: PlayOutInput,
  options: MoveOption[],
  most: number,
  also: MoveOption[],
): Work<MoveOption[]> {
  const { finder, view, budget } = input;
  const lastStep = finder.steps + budget;
  const lead = leadOf(view, view.scores);
  let running = options;
  for (let deals = 0; deals < MOST_DEALS; deals++) {
    const deal = dealUnseen(view, deals);
    const updated: MoveOption[] = [];
    for (const option of running) {
      // Too few deals are less reliable than not looking ahead.
      if (finder.steps > lastStep) return bestIncluding(deals < LEAST_DEALS ? options : running, most, also);
      const sum = deals * flatten(lead + option.worth) + flatten(yield* finalLead(input, option, deal));
      updated.push({ ...option, worth: unflatten(sum / (deals + 1)) - lead });
    }
    const staying = HALVINGS.includes(deals + 1) ? Math.ceil(updated.length / 2) : updated.length;
    running = bestIncluding(updated, Math.max(most, staying), also);
  }
  return bestIncluding(running, most, also);
}
