// What the three scenes share: the picture and the motion. The motion is cheap, so that drawing is what is timed.
import { roll, streamKey } from '../../../../src/core/random.ts';

export const COUNT = 10_000;
export const SIZE = 600;
export const SPRITE = 8;

const key = streamKey('swarm', 'motion');

export const swarm = Array.from({ length: COUNT }, (_, index) => {
  const [x, y, dx, dy, spin] = [0, 1, 2, 3, 4].map(
    (field) => (roll(key, 5 * index + field, 999) + 0.5) / 999,
  );
  return { x: x * SIZE, y: y * SIZE, dx: 4 * dx - 2, dy: 4 * dy - 2, angle: spin, spin: 0.2 * spin - 0.1 };
});

let stepsLeft = Number(new URLSearchParams(location.search).get('steps') ?? Infinity);

/** One frame's motion. With `?steps=`, the swarm stops after so many, for the scenes' pictures to be compared. */
export function step() {
  if (stepsLeft-- <= 0) {
    document.title = 'still';
    return;
  }
  for (const body of swarm) {
    body.x += body.dx;
    body.y += body.dy;
    body.angle += body.spin;
    if (body.x < 0 || body.x > SIZE) body.dx = -body.dx;
    if (body.y < 0 || body.y > SIZE) body.dy = -body.dy;
  }
}

/** It has no symmetry, so a wrong angle shows, and a clear border, so that edges filter alike. */
export function drawSprite() {
  const canvas = Object.assign(document.createElement('canvas'), { width: SPRITE, height: SPRITE });
  const context = canvas.getContext('2d');
  context.fillStyle = '#ffc247';
  context.fillRect(1, 1, 6, 2);
  context.fillStyle = '#3d8bff';
  context.fillRect(1, 3, 2, 4);
  return canvas;
}
