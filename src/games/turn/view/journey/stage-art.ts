// The drawings that every stage needs: its floor, its lamps and their lanes. The later worlds' are in `pieces.ts`.
import type { Drawing } from '../../../../render/atlas.ts';
import { STANDARD } from '../../rules/modes.ts';
import { type AddSprite, type Art, facing, stroke } from '../art.ts';
import type { FaceColours, Palette } from '../palette.ts';
import { FACE_SHAPES, type FaceShape, forFace, QUARTER_TURN } from '../shapes.ts';

/** As a share of a cell. */
const LAMP_SIZE = 0.56;

function floor(colour: string, opacity: number): Drawing {
  return (context) => {
    context.fillStyle = colour;
    context.globalAlpha = opacity;
    context.beginPath();
    context.roundRect(-48, -48, 96, 96, 16);
    context.fill();
  };
}

/** As long as the way from one cell to the next. It keeps to its right, so that opposite lanes lie side by side. */
function line(colour: string): Drawing {
  return (context) => {
    context.fillStyle = colour;
    context.fillRect(1, -50, 7, 100);
  };
}

/** `left` is the hits that it still needs. */
function lamp(shape: FaceShape, colours: FaceColours, { badge, ink }: Palette, left: number): Drawing {
  return (context) => {
    const outline = facing(shape, shape.outline);
    context.fillStyle = left > 0 ? badge : colours.light;
    context.fill(outline);
    stroke(context, outline, colours.edge, 8);

    // A pointer's middle lies a little behind the centre of its box.
    const angle = shape.quarters * QUARTER_TURN;
    context.translate(-4 * Math.sin(angle), 4 * Math.cos(angle));
    context.fillStyle = left > 0 ? ink : '#ffffff';
    if (left > 0) {
      Object.assign(context, { font: '800 56px system-ui, sans-serif', textAlign: 'center' });
      context.fillText(String(left), 0, 20);
    } else {
      context.beginPath();
      context.arc(0, 0, 22, 0, 2 * Math.PI);
      context.fill();
    }
  };
}

function glow(colour: string): Drawing {
  return (context) => {
    context.fillStyle = colour;
    context.fillRect(-50, -50, 100, 100);
    // The colour may be written any way, so it is faded through a mask.
    const fade = context.createRadialGradient(0, 0, 8, 0, 0, 50);
    fade.addColorStop(0, '#0000');
    fade.addColorStop(0.5, '#000a');
    fade.addColorStop(1, '#000');
    context.globalCompositeOperation = 'destination-out';
    context.fillStyle = fade;
    context.fillRect(-51, -51, 102, 102);
  };
}

export function addStageArt(add: AddSprite, palette: Palette): Art['stage'] {
  const faces = FACE_SHAPES.slice(0, STANDARD.faces).map((shape, face) => {
    const colours = forFace(palette.faces, face);
    return {
      lamps: [0, 1, 2, 3].map((left) => add(LAMP_SIZE, lamp(shape, colours, palette, left))),
      glow: add(1, glow(colours.fill)),
      lane: add(1, floor(colours.fill, 0.16)),
      line: add(1, line(colours.edge)),
    };
  });
  return { floor: add(1, floor(palette.ink, 0.08)), faces };
}
