import { context2d } from './atlas.ts';
import { FLOATS_PER_QUAD, type Painter, type Quads } from './quads.ts';

export function createCanvasPainter(): Painter {
  const canvas = document.createElement('canvas');
  const context = context2d(canvas);

  function clipAbove(top: number): void {
    context.restore();
    context.save();
    context.beginPath();
    context.rect(0, top, canvas.width, canvas.height);
    context.clip();
  }

  function paint({ data, count }: Quads, atlas: HTMLCanvasElement): void {
    context.clearRect(0, 0, canvas.width, canvas.height);
    context.save();
    let clipTop = 0;
    for (let at = 0; at < count * FLOATS_PER_QUAD; at += FLOATS_PER_QUAD) {
      const field = (offset: number): number => data[at + offset] ?? 0;
      if (field(10) !== clipTop) {
        clipTop = field(10);
        clipAbove(clipTop);
      }
      const cos = Math.cos(field(8));
      const sin = Math.sin(field(8));
      const width = field(2);
      const height = field(3);
      context.setTransform(cos, sin, -sin, cos, field(0), field(1));
      context.globalAlpha = field(9);
      context.drawImage(
        atlas,
        field(4),
        field(5),
        field(6),
        field(7),
        -width / 2,
        -height / 2,
        width,
        height,
      );
    }
    context.restore();
  }

  return {
    kind: '2d',
    canvas,
    paint,
    dispose() {
      // Safari frees a canvas's memory late unless it is emptied.
      canvas.width = 0;
    },
  };
}
