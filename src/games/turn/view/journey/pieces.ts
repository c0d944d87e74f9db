// The pieces of the worlds after the first: their drawings, and how they move. The app downloads this file later.
import type { Drawing } from '../../../../render/atlas.ts';
import { overshoot, progress } from '../../../../render/easing.ts';
import { CRATE, GEAR, isMirror, SHIELDS } from '../../rules/journey/stage.ts';
import { STANDARD } from '../../rules/modes.ts';
import { type AddSprite, type Art, type Scene, stroke } from '../art.ts';
import { centreX, centreY } from '../layout.ts';
import type { FaceColours, Palette } from '../palette.ts';
import { forFace, QUARTER_TURN } from '../shapes.ts';
import { placeOf, type Timeline, TURN_MS } from '../timeline.ts';

const WOOD = { light: '#d9b38c', fill: '#a8794f', edge: '#5a3a20' };
const GEAR_TEETH = 8;

function fill(context: CanvasRenderingContext2D, path: Path2D, colour: string): void {
  context.fillStyle = colour;
  context.fill(path);
}

function circle(x: number, y: number, radius: number): Path2D {
  const path = new Path2D();
  path.arc(x, y, radius, 0, 2 * Math.PI);
  return path;
}

const crate: Drawing = (context) => {
  const box = new Path2D();
  box.roundRect(-41, -41, 82, 82, 7);
  fill(context, box, WOOD.fill);
  stroke(context, new Path2D('M-13-34V34M13-34V34'), WOOD.edge, 2);
  const planks = new Path2D('M-34-34H34V34H-34ZM-34-34L34 34M34-34L-34 34');
  stroke(context, planks, WOOD.edge, 17);
  stroke(context, planks, WOOD.light, 11);
};

/** A target in a cup, with arrows that lead in through the open side. It is drawn for a tile that flies up. */
function shield(face: number, colours: FaceColours, { badge, ink }: Palette): Drawing {
  return (context) => {
    context.rotate(face * QUARTER_TURN);
    const cup = new Path2D('M-37 32V-10A27 27 0 0 1-10-37H10A27 27 0 0 1 37-10V32');
    fill(context, cup, badge);
    stroke(context, cup, ink, 13);
    fill(context, circle(0, -6, 20), colours.edge);
    stroke(context, circle(0, -6, 10), badge, 6);
    stroke(context, new Path2D('M-12 39L0 27L12 39'), colours.edge, 8);
  };
}

/** It leans as `/` does, on a round base that shows that it turns. */
function mirror({ badge, ink }: Palette): Drawing {
  return (context) => {
    fill(context, circle(0, 0, 37), badge);
    context.globalAlpha = 0.55;
    stroke(context, circle(0, 0, 37), ink, 3);
    context.globalAlpha = 1;
    const glass = new Path2D('M-33 33L33-33');
    stroke(context, glass, ink, 19);
    stroke(context, glass, '#b980ff', 12);
    stroke(context, new Path2D('M-22 22L-12 12M4-4L24-24'), '#ffffff', 4);
  };
}

function gear({ ink }: Palette): Drawing {
  return (context) => {
    const wheel = circle(0, 0, 46);
    for (let tooth = 0; tooth < GEAR_TEETH; tooth++) {
      const turn = new DOMMatrix().rotate((360 * tooth) / GEAR_TEETH);
      wheel.addPath(new Path2D('M-11-42L-7-57H7L11-42Z'), turn);
    }
    context.scale(0.87, 0.87);
    context.globalAlpha = 0.42;
    fill(context, wheel, ink);
  };
}

export function addPieceArt(add: AddSprite, palette: Palette): Art['pieces'] {
  const faces = palette.faces.slice(0, STANDARD.faces);
  return {
    crate: add(1, crate),
    chip: add(0.3, (context) => stroke(context, new Path2D('M-30 0H30'), WOOD.light, 34)),
    shields: faces.map((colours, face) => add(1, shield(face, colours, palette))),
    mirror: add(1, mirror(palette)),
    gear: add(1.14, gear(palette)),
    draw: drawPieces,
  };
}

/** Gears lie under the tiles. The other pieces lie over them, and tiles fall past behind. */
function drawPieces(scene: Scene, timeline: Timeline, time: number, layer: 'under' | 'over'): void {
  const { quads, art, layout, reducedMotion } = scene;
  const { size, stage: track } = timeline;
  if (!art.pieces || !track) return;
  const turning = overshoot(progress({ start: 0, duration: TURN_MS }, time) ** 1.5);
  const turned = QUARTER_TURN * (reducedMotion ? 1 : turning);

  for (const [cell, piece] of track.stage.pieces.entries()) {
    if ((piece === GEAR) !== (layer === 'under')) continue;
    if (track.hits.some((hit) => !hit.lamp && hit.cell === cell && hit.time <= time)) continue;
    const { column, row } = placeOf(size, cell);
    const x = centreX(layout, column);
    const y = centreY(layout, row);
    const angle = turned * (track.turns.get(cell) ?? 0);
    // Every other gear is half a tooth round, so that neighbours mesh.
    const mesh = (((column + row) % 2) * Math.PI) / GEAR_TEETH;
    if (piece === GEAR) quads.add(art.pieces.gear, x, y, 1, 1, angle + mesh);
    else if (piece === CRATE) quads.add(art.pieces.crate, x, y);
    else if (isMirror(piece))
      quads.add(art.pieces.mirror, x, y, 1, 1, angle + (piece === '/' ? 0 : QUARTER_TURN));
    else if (SHIELDS.includes(piece)) quads.add(forFace(art.pieces.shields, SHIELDS.indexOf(piece)), x, y);
  }
}
