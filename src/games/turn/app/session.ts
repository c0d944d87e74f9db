// Which game the app's Turn board shows, and how its changes are saved.
import { Autosave, type Origin } from '../../../app/storage/autosave.ts';
import { isUnplayed, randomId, type Save, type StartInfo } from '../../../app/storage/save.ts';
import { candidatesFor, type LoadCandidate, Session } from '../../../app/storage/session.ts';
import type { Store } from '../../../app/storage/store.ts';
import { changesGame } from '../../../ui/game-controller.ts';
import { today } from '../../../ui/today.ts';
import type { TurnBoard, TurnChangeDetail } from '../index.ts';
import { createRecord, formatRecord, type Setup } from '../rules/index.ts';
import { FIRST_STAGE, FIRST_STAGE_ID } from '../rules/journey/first-stage.ts';
import { GAME, hasFixedBoard } from '../rules/modes.ts';
import { isMode } from './modes.ts';
import type { ModeRoute } from './routes.ts';
import { createSave, isNamedByLink, LAST_SLOT, restartsFromLink, SIDE, slotFor, slotOf } from './save.ts';

type Cause = TurnChangeDetail['cause'];

const FIRST_VISIT: ModeRoute = { mode: 'journey', link: `stage=${FIRST_STAGE_ID}`, stage: FIRST_STAGE };

/** The first stage, as a first visit deals it. */
const isFirstVisitDeal = (save?: Save): boolean => save?.link === FIRST_VISIT.link && isUnplayed(save);
const isOwnGame = (save: Save): boolean => save.game === GAME && !save.side;

/** The same board keeps its link and its rival. A new board is the player's own game, even after a side game. */
function startInfoOfRestart(previous: Save): Partial<StartInfo> {
  // New tiles leave the stage as it was: the player's own, or one from someone else's game.
  if (previous.mode === 'journey') return previous.side ? { side: 'race' } : { link: previous.link };
  return hasFixedBoard(previous.mode)
    ? { ...previous, began: Date.now(), side: previous.side && 'race' }
    : {};
}

/** Whether a save is not worth keeping once a change has put another in its place. */
function isSuperseded(save: Save, cause: Cause): boolean {
  // A result stands even if its last move is undone.
  if (save.over && (save.ranked || isNamedByLink(save.mode))) return false;
  const isOftenRestarted = save.mode === 'puzzle' || save.mode === 'journey';
  return !changesGame(cause) || isUnplayed(save) || (cause === 'restart' && isOftenRestarted);
}

/** Saves a Turn board's every change. It holds one game for each slot. */
class TurnAutosave extends Autosave {
  #lastSlot = LAST_SLOT;

  /** Given no slot, it finds the game played last. */
  override find(slot = this.#lastSlot): Promise<Save | undefined> {
    return super.find(slot);
  }

  override async findLinked(slot: string, link: string): Promise<Save | undefined> {
    const save = await super.findLinked(slot, link);
    return save && !restartsFromLink(save) ? save : undefined;
  }

  saveChange(board: TurnBoard, cause: Cause, origin?: Origin): void {
    const { state, record, setup, assisted, canRedo } = board;
    if (!state || (cause === 'load' && !origin && this.current?.record === record)) return;

    const kept = cause === 'restore' ? this.abandoned : origin?.save;
    const save =
      kept ?? createSave({ state, record, setup, assisted, canRedo }, this.#startInfoAfter(cause, origin));
    const before =
      this.inMemory.get(slotOf(save)) ?? (isFirstVisitDeal(this.current) ? this.current : undefined);
    this.setCurrent(save, cause, before && isSuperseded(before, cause) ? before : undefined);
    this.inMemory.set(slotOf(save), save);
    if (!save.side) this.#lastSlot = slotOf(save);
  }

  #startInfoAfter(cause: Cause, origin: Origin | undefined): StartInfo {
    const previous = this.current;
    let kept: Partial<StartInfo> | undefined = changesGame(cause) ? origin : previous;
    if (previous && cause === 'restart') kept = startInfoOfRestart(previous);
    const startInfo = { link: '', began: Date.now(), day: today(), ...kept };
    // A Daily that was opened early still counts if it is played on its date.
    return startInfo.link === `seed=${today()}` ? { ...startInfo, day: today() } : startInfo;
  }
}

export function newGame({ mode, link, board, stage }: ModeRoute): LoadCandidate {
  const fields = Object.fromEntries(new URLSearchParams(link));
  // The board checks the fields, and says what is wrong with them.
  const setup = { mode, seed: randomId(), board, ...fields, ...(stage && { stage }) } as Setup;
  return { record: formatRecord(createRecord(setup)), link };
}

/** Decides which game the app's Turn board shows. */
export class TurnSession extends Session {
  readonly board: TurnBoard = document.createElement('turn-board');
  readonly autosave: TurnAutosave;
  /** The best score of this mode's other games. */
  best = 0;
  lastChange?: TurnChangeDetail;

  constructor(store: Store) {
    super(store);
    this.autosave = new TurnAutosave(store, 'save');
    this.board.addEventListener('turn-change', (event) => this.#onChange(event.detail));
    this.board.addEventListener('turn-error', (event) => this.onRefusal(event.detail));
  }

  /** Opens a route's game or, given none, the latest state of the game played last. */
  open(route?: ModeRoute): Promise<void> {
    return this.load(async () => {
      const namesSlot = route && (isMode(route.mode) || route.mode === SIDE);
      const isLink = route && (!namesSlot || route.link !== '');
      const save = await (isLink
        ? this.autosave.findLinked(slotFor(route.mode), route.link)
        : this.autosave.find(route && slotFor(route.mode)));
      if (save && save.id === this.autosave.current?.id) return [];
      if (!isLink) return this.#resumeOrDeal(save, route?.mode);
      // A bad link leaves the player in the game they were in.
      const fallback = this.board.state ? [] : await this.#resumeOrDeal(await this.autosave.find());
      return [...candidatesFor(save), newGame(route), ...fallback];
    });
  }

  /** Deals a save's link afresh, so with the same seed if the link has one. */
  playAgain(save: Save): Promise<void> {
    return this.start(newGame(save));
  }

  /** Follows another tab that has played on from the game on screen. */
  openLatest(): Promise<void> {
    return this.open(this.autosave.current?.side && { mode: SIDE, link: '' });
  }

  override findSaveToReplaceFirstVisit(saves: readonly Save[]): Save | undefined {
    return isFirstVisitDeal(this.autosave.current) ? saves.find(isOwnGame) : undefined;
  }

  /** Where a fresh board cannot simply be dealt, a newcomer gets the first stage, and anyone else Levels. */
  async #resumeOrDeal(save: Save | undefined, mode = save?.mode): Promise<LoadCandidate[]> {
    const canDeal = mode !== undefined && isMode(mode) && !isNamedByLink(mode);
    if (!canDeal && !save && !(await this.store.list()).saves.some(isOwnGame)) return [newGame(FIRST_VISIT)];
    const rest = canDeal
      ? [newGame({ mode, link: '' })]
      : await this.#resumeOrDeal(await this.autosave.find(slotFor('levels')), 'levels');
    return [...candidatesFor(save), ...rest];
  }

  #onChange(change: TurnChangeDetail): void {
    this.autosave.saveChange(this.board, change.cause, this.takeLoaded(change.cause));
    this.lastChange = change;
    if (changesGame(change.cause)) this.best = 0;
    if (change.cause !== 'move') void this.#findBest();
    this.changed();
  }

  async #findBest(): Promise<void> {
    const save = this.autosave.current;
    if (!save) return;
    const best = await this.store.best(save, 2);
    if (save.began !== this.autosave.current?.began) return;
    this.best = best.find(({ id }) => id !== save.id)?.score ?? 0;
    this.changed();
  }
}
