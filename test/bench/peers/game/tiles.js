import { FACE_LETTERS } from '../../../../src/games/turn/rules/tile.ts';
import { FACE_SHAPES } from '../../../../src/games/turn/view/shapes.ts';

const COLOURS = ['#ffc247', '#ff6b6b', '#3d8bff', '#5fe0c0'];
const GUTTER = 2;

function drawTile(context, face, isLocked) {
  const { outline, mark, quarters } = FACE_SHAPES[face];
  context.rotate((quarters * Math.PI) / 2);
  Object.assign(context, { fillStyle: COLOURS[face], lineCap: 'round', lineJoin: 'round' });
  if (isLocked) {
    Object.assign(context, { strokeStyle: COLOURS[face], lineWidth: 6 });
    context.stroke(new Path2D(outline));
    context.fillRect(-12, -7, 24, 24);
  } else {
    Object.assign(context, { strokeStyle: '#12141f', lineWidth: 9 });
    context.fill(new Path2D(outline));
    context.stroke(new Path2D(mark));
  }
}

/** One texture, so that the board is one batch; drawn here, so that it costs no request. Frames are named by letter. */
export function addTileTexture(textures, key, cell) {
  const step = cell + GUTTER;
  const texture = textures.createCanvas(key, COLOURS.length * step, 2 * step);
  const { context } = texture;
  for (const face of COLOURS.keys()) {
    for (const [row, letter] of [FACE_LETTERS[face], FACE_LETTERS[face].toUpperCase()].entries()) {
      context.setTransform(cell / 100, 0, 0, cell / 100, face * step + cell / 2, row * step + cell / 2);
      drawTile(context, face, row > 0);
      texture.add(letter, 0, face * step, row * step, cell, cell);
    }
  }
  texture.refresh();
}
