import { html } from 'lit';
import { phraseReader } from '../../../../ui/read-phrases.ts';
import { adoptCss } from '../../../../ui/element.ts';
import { renderSwatches, swatchesCss, tinter } from '../../../../ui/tile-colours.ts';
import { ENGLISH } from '../../view/english.ts';
import type { TurnBoard } from '../board.ts';
import controlsCss from '../controls.css?inline';
import type { Fittings } from '../fitter.ts';
import type { TurnStrings } from '../strings.ts';
import barCss from './bar.css?inline';
import { Bar } from './bar.ts';
import { TILE_COLOURS, tint } from './tint.ts';

/** Fits a board to a page that is not ours. */
export function fitToPage(board: TurnBoard, repaint: () => void): Fittings {
  const bar = new Bar(board);
  const read = phraseReader<TurnStrings>(ENGLISH);
  board.addController({
    hostConnected: () => adoptCss(board, controlsCss + barCss + swatchesCss('turn', TILE_COLOURS)),
  });
  return {
    get wording() {
      return read(board.strings).wording;
    },
    get fault() {
      return read(board.strings).fault;
    },
    tint: tinter(board, tint),
    render: () => html`${bar.render()}${renderSwatches(TILE_COLOURS, repaint)}`,
  };
}
