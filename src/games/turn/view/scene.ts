import type { Quads } from '../../../render/quads.ts';
import type { Art } from './art.ts';
import type { Layout } from './layout.ts';

/** What drawing needs, besides a script and a time. */
export interface Scene {
  readonly quads: Quads;
  readonly art: Art;
  readonly layout: Layout;
  /** Reduced motion: things fade in place. */
  readonly calm: boolean;
}
