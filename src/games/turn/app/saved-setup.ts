// Apart from `save.ts`, since checking a setup would bring all of the rules into the first download.
import type { Save } from '../../../app/storage/save.ts';
import { parseRecord, type Setup } from '../rules/index.ts';

/** A damaged record has none. It is set aside when someone tries to open it. */
export function setupOf(save: Save): Setup | undefined {
  try {
    return parseRecord(save.record).setup;
  } catch {
    return undefined;
  }
}
