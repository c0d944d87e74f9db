import type { Quads } from './quads.ts';

export type PainterKind = 'webgl' | '2d';

/** Puts quads on a canvas of its own. */
export interface Painter {
  readonly kind: PainterKind;
  readonly canvas: HTMLCanvasElement;
  paint(quads: Quads, atlas: HTMLCanvasElement): void;
  dispose(): void;
}
