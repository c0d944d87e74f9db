import type { Drawing } from '../../../render/atlas.ts';
import type { FaceColours, Palette } from './palette.ts';
import { type FaceShape, QUARTER_TURN } from './shapes.ts';

/** The path turned to the face's direction. Turning the canvas would turn the lighting too. */
function facing(shape: FaceShape, path: string): Path2D {
  const turned = new Path2D();
  turned.addPath(new Path2D(path), new DOMMatrix().rotate(90 * shape.quarters));
  return turned;
}

function stroke(context: CanvasRenderingContext2D, path: Path2D, colour: string, width: number): void {
  context.strokeStyle = colour;
  context.lineWidth = width;
  context.lineCap = 'round';
  context.lineJoin = 'round';
  context.stroke(path);
}

const EDGE_WIDTH = 3;

export function silhouette(shape: FaceShape, colour: string): Drawing {
  return (context) => {
    const outline = facing(shape, shape.outline);
    context.fillStyle = colour;
    context.fill(outline);
    stroke(context, outline, colour, EDGE_WIDTH);
  };
}

export function freeTile(shape: FaceShape, colours: FaceColours, { mark, sheen }: Palette): Drawing {
  return (context) => {
    const outline = facing(shape, shape.outline);
    const lighting = context.createLinearGradient(...sheen.line);
    for (const [index, shade] of sheen.shades.entries()) {
      lighting.addColorStop(index / (sheen.shades.length - 1), colours[shade]);
    }
    context.fillStyle = lighting;
    context.fill(outline);
    stroke(context, outline, colours.edge, EDGE_WIDTH);
    stroke(context, facing(shape, shape.mark), mark, 9.5);
  };
}

export function lockedTile(shape: FaceShape, colours: FaceColours): Drawing {
  return (context) => {
    context.scale(0.94, 0.94);
    const outline = facing(shape, shape.outline);
    context.fillStyle = colours.fill;
    context.globalAlpha = 0.17;
    context.fill(outline);
    context.globalAlpha = 1;
    stroke(context, outline, colours.edge, 6.5);

    // A pointer's middle lies a little behind the centre of its cell.
    context.rotate(shape.quarters * QUARTER_TURN);
    context.fillStyle = colours.edge;
    context.beginPath();
    context.roundRect(-12, shape.points ? -7 : -12, 24, 24, 5);
    context.fill();
  };
}

export function disc(fill: string, rim = fill): Drawing {
  return (context) => {
    const path = new Path2D();
    path.arc(0, 0, 44, 0, 2 * Math.PI);
    context.fillStyle = fill;
    context.fill(path);
    stroke(context, path, rim, 6);
  };
}
