import { html } from 'lit';
import { adoptCss } from '../../../../ui/element.ts';
import { phraseReader } from '../../../../ui/phrases.ts';
import { paletteReader, renderTileColours, tileColoursCss } from '../../../../ui/tile-colours.ts';
import { ENGLISH } from '../../view/english.ts';
import type { TurnBoard } from '../base-board.ts';
import controlsCss from '../command-buttons.css?inline';
import type { Fittings } from '../fitter.ts';
import type { TurnStrings } from '../strings.ts';
import barCss from '../bar.css?inline';
import { Bar } from '../bar.ts';
import { TILE_COLOURS, tint } from './tint.ts';

/** Fits a board to a page that is not ours. */
export function fitToPage(board: TurnBoard, repaint: () => void): Fittings {
  const bar = new Bar(board);
  const read = phraseReader<TurnStrings>(ENGLISH);
  board.addController({
    hostConnected: () => adoptCss(board, controlsCss + barCss + tileColoursCss('turn', TILE_COLOURS)),
  });
  return {
    get wording() {
      return read(board.strings).wording;
    },
    get fault() {
      return read(board.strings).error;
    },
    tint: paletteReader(board, tint),
    render: () => html`${bar.render()}${renderTileColours(TILE_COLOURS, repaint)}`,
  };
}
