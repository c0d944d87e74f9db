import { context2d } from '../../../render/atlas.ts';
import { CELLS, columnOf, EMPTY, rowOf, SIZE } from '../rules/grid.ts';
import type { Spaces } from '../rules/play.ts';
import { drawBody, write } from './art.ts';
import { PALETTES } from './palette.ts';
import { drawSpace } from './space-art.ts';

/** Draws a thumbnail that fills the canvas's width. It has letters, but no values or labels. */
export function drawPicture(
  canvas: HTMLCanvasElement,
  { layout, board }: Spaces,
  theme: keyof typeof PALETTES,
): void {
  const context = context2d(canvas);
  const palette = PALETTES[theme];
  const size = canvas.width / SIZE;
  context.clearRect(0, 0, canvas.width, canvas.height);
  context.font = `700 ${size * 0.7}px system-ui, sans-serif`;
  for (let cell = 0; cell < CELLS; cell++) {
    context.save();
    context.translate((columnOf(cell) + 0.5) * size, (rowOf(cell) + 0.5) * size);
    if (board[cell] === EMPTY) {
      drawSpace(context, size, palette, layout.charAt(cell));
    } else {
      drawBody(context, size, palette, 'plain');
      context.fillStyle = palette.letter;
      write(context, board.charAt(cell).toUpperCase(), 0, -size * 0.03, size * 0.75);
    }
    context.restore();
  }
}
