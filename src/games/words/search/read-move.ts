import { quote } from '../../../core/error-messages.ts';
import { checkExchange, checkPlay } from '../rules/apply.ts';
import { parseMove } from '../rules/parse-move.ts';
import type { Play } from '../rules/play.ts';
import type { View } from '../rules/state.ts';
import { tilesOf } from '../rules/tiles.ts';
import { placeOf } from './board-lines.ts';
import { type Evaluator, keepTiles, type MoveOption } from './move-options.ts';
import type { Rack } from './rack.ts';

export function optionOfPlay(
  { words, direction, tiles, score }: Play,
  rack: Rack,
  evaluate: Evaluator,
): MoveOption {
  const kept = rack.without(tilesOf(tiles));
  return {
    start: placeOf(words[0]?.cells[0] as number, direction),
    tiles: tiles.map(({ letter }) => rack.codes.codeOf(letter)),
    score,
    kept,
    worth: evaluate(score, kept),
  };
}

/** Takes a play, an exchange or a pass, whose words need not be listed. Throws an Error if it is otherwise illegal. */
export function optionOf(view: View, rack: Rack, evaluate: Evaluator, text: string): MoveOption {
  const move = parseMove(view, text);
  if (move.type === 'pass') return keepTiles(rack.whole, evaluate);
  if (move.type === 'exchange') {
    checkExchange(view, rack.tiles, view.inBag, move.tiles);
    return keepTiles(rack.without(move.tiles), evaluate);
  }
  if (move.type !== 'play') throw new Error(`${quote(text)} is not a play, an exchange or a pass.`);
  return optionOfPlay(checkPlay(view, rack.tiles, move.tiles), rack, evaluate);
}
