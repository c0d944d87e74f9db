import type { Quads, Sprite } from '../../../render/quads.ts';
import { addCropped, type Box } from '../../../render/quads.ts';
import type { Camera, Geometry, Pose } from './geometry.ts';
import type { TileKind } from './palette.ts';
import { type Art, type Kit, kitFor } from './sprites.ts';

/** What one frame is drawn with. */
export interface Scene {
  readonly quads: Quads;
  readonly art: Art;
  readonly geometry: Geometry;
  readonly camera: Camera;
  readonly now: number;
  /** With reduced motion, things fade in place. */
  readonly calm: boolean;
}

export function drawSprite(
  { quads, art }: Scene,
  choose: (kit: Kit) => Sprite | undefined,
  pose: Pose,
  opacity = 1,
  within?: Box,
): void {
  const kit = kitFor(art, pose.size);
  const sprite = choose(kit);
  if (!sprite) return;
  if (within) addCropped(quads, within, sprite, pose.x, pose.y, opacity, pose.size / kit.size);
  else quads.add(sprite, pose.x, pose.y, opacity, pose.size / kit.size);
}

export function drawTile(
  scene: Scene,
  kind: TileKind,
  face: string,
  pose: Pose,
  opacity = 1,
  within?: Box,
): void {
  drawSprite(scene, ({ bodies }) => bodies[kind], pose, opacity, within);
  drawSprite(scene, ({ faces }) => faces[face], pose, opacity, within);
}
