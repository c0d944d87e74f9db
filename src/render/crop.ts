import type { Box, Quads, Sprite } from './quads.ts';

/** Adds the part of an upright sprite that lies inside a box. The quad is cut, so painters need not clip. */
export function addCropped(
  quads: Quads,
  box: Box,
  sprite: Sprite,
  x: number,
  y: number,
  opacity: number,
  scale: number,
): void {
  const spriteLeft = x - (sprite.width * scale) / 2;
  const spriteTop = y - (sprite.height * scale) / 2;
  const left = Math.max(spriteLeft, box.x);
  const top = Math.max(spriteTop, box.y);
  const right = Math.min(2 * x - spriteLeft, box.x + box.width);
  const bottom = Math.min(2 * y - spriteTop, box.y + box.height);
  if (right <= left || bottom <= top) return;
  const part = {
    x: sprite.x + (left - spriteLeft) / scale,
    y: sprite.y + (top - spriteTop) / scale,
    width: (right - left) / scale,
    height: (bottom - top) / scale,
  };
  quads.add(part, (left + right) / 2, (top + bottom) / 2, opacity, scale);
}
