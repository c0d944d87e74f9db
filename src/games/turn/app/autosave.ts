import { Autosave, changesGame, type Origin } from '../../../app/storage/autosave.ts';
import { isBlank, type Lineage, type Save } from '../../../app/storage/save.ts';
import { today } from '../../../ui/today.ts';
import type { TurnBoard, TurnChangeDetail } from '../index.ts';
import { hasFixedBoard } from '../rules/modes.ts';
import { createSave, LAST_SLOT, slotFor, slotOf } from './save.ts';

type Cause = TurnChangeDetail['cause'];

/** `own` is the mode's own game, if this tab knows it. */
function lineageOfRestart(previous: Save, own: Save | undefined): Partial<Lineage> {
  const side = previous.side && 'race';
  if (hasFixedBoard(previous.mode)) return { ...previous, began: Date.now(), side };
  // A new board stays at the side unless it would displace nothing.
  return own && (own.over || isBlank(own)) ? {} : { side };
}

/** Whether a save is not worth keeping once a change has put another in its place. */
function isSuperseded(save: Save, cause: Cause): boolean {
  // A result stands even if its last move is undone.
  if (save.over && (save.ranked || hasFixedBoard(save.mode))) return false;
  // Puzzles are restarted again and again.
  return !changesGame(cause) || isBlank(save) || (cause === 'restart' && save.mode === 'puzzle');
}

/** Saves a Turn board's every change. It holds one game for each slot. */
export class TurnAutosave extends Autosave {
  #lastSlot = LAST_SLOT;

  /** Given no slot, it finds the game played last. */
  override find(slot = this.#lastSlot): Promise<Save | undefined> {
    return super.find(slot);
  }

  record(board: TurnBoard, cause: Cause, origin?: Origin): void {
    const { state, record, setup, assisted, canRedo } = board;
    if (!state || (cause === 'load' && !origin && this.current?.record === record)) return;

    const kept = cause === 'restore' ? this.abandoned : origin?.save;
    const save =
      kept ?? createSave({ state, record, setup, assisted, canRedo }, this.#lineageAfter(cause, origin));
    const before = this.held.get(slotOf(save));
    this.keep(save, cause, before && isSuperseded(before, cause) ? before : undefined);
    this.held.set(slotOf(save), save);
    if (!save.side) this.#lastSlot = slotOf(save);
  }

  #lineageAfter(cause: Cause, origin: Origin | undefined): Lineage {
    const previous = this.current;
    let kept: Partial<Lineage> | undefined = changesGame(cause) ? origin : previous;
    if (previous && cause === 'restart')
      kept = lineageOfRestart(previous, this.held.get(slotFor(previous.mode)));
    const lineage = { link: '', began: Date.now(), day: today(), ...kept };
    // A Daily that was opened early still counts if it is played on its date.
    return lineage.link === `seed=${today()}` ? { ...lineage, day: today() } : lineage;
  }
}
