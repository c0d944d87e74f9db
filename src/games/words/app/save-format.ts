import type { SaveFormat } from '../../../app/storage/save.ts';

/** All games of Words share one slot. */
export const SLOT = 'words/current';

export const SAVE_FORMAT: SaveFormat = {
  id: 'words',
  // They begin at 2, so that a release without Words takes them for newer saves and leaves them alone.
  saveVersion: 2,
  slotOf: () => SLOT,
};
