// A tile made from one of the page's images.
import type { Drawing } from '../../../render/atlas.ts';
import { type FaceDrawings, stroke } from './art.ts';
import type { Palette } from './palette.ts';

/** Of a cell's 100 units. The rest keeps neighbours apart. */
const BOX = 90;
/** An image no larger than this, in pixels, is taken for pixel art. */
const LARGEST_PIXEL_ART = 32;

/** The image goes straight from its source to the atlas's pixels, so a vector one is sharp at any size. */
function picture(image: HTMLImageElement): Drawing {
  // An SVG need not have a size.
  const width = image.naturalWidth || BOX;
  const height = image.naturalHeight || BOX;
  const longest = Math.max(width, height);
  const scale = BOX / longest;
  return (context) => {
    const isEnlarged = scale * context.getTransform().a > 1;
    context.imageSmoothingEnabled = !isEnlarged || longest > LARGEST_PIXEL_ART;
    context.imageSmoothingQuality = 'high';
    context.drawImage(image, (-width * scale) / 2, (-height * scale) / 2, width * scale, height * scale);
  };
}

export function imageDrawings(image: HTMLImageElement, palette: Palette): FaceDrawings {
  const free = picture(image);
  return {
    free,
    side: () => {},
    flash(context) {
      free(context);
      context.globalCompositeOperation = 'source-atop';
      context.fillStyle = palette.text;
      context.fillRect(-50, -50, 100, 100);
    },
    /** Faded and framed, with the standard square in its corner, so that the image can still be told from the others. */
    locked(context) {
      const frame = new Path2D();
      frame.roundRect(-41, -41, 82, 82, 14);
      context.globalAlpha = 0.6;
      stroke(context, frame, palette.ink, 5);
      context.globalAlpha = 0.5;
      context.scale(0.72, 0.72);
      free(context);
      context.globalAlpha = 1;
      context.fillStyle = palette.ink;
      context.beginPath();
      context.roundRect(28, 28, 32, 32, 8);
      context.fill();
    },
  };
}
