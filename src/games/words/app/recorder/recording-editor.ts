import { requestPersistence } from '../../../../app/storage/persistence.ts';
import { readForTab, writeForTab } from '../../../../ui/web-storage.ts';
import { enter, type Row, scoreSheetOf } from '../../rules/recorder/score-sheet.ts';
import { type Entry, hasStopped, type Standing } from '../../rules/recorder/standing.ts';
import { SPELLINGS, takesTurn } from '../../rules/recorder/typed-move.ts';
import { defaultTiles } from '../new-game-choices.ts';
import {
  freeTime,
  listRecordings,
  RECORDING_VERSION,
  type Recording,
  readRecording,
  writeRecording,
} from './recordings.ts';

const OPEN_KEY = 'open-recording';
const NO_ENTRY: Entry = { rack: '', move: '', score: '' };

/** A club's games are alike, so it takes its settings from the latest. It is not stored until something is typed. */
export function newRecording(): Recording {
  const [latest] = listRecordings().recordings;
  const { tiles = defaultTiles(), layout = 'tournament', leftovers = 'doubled' } = latest ?? {};
  const began = freeTime(Date.now());
  return {
    version: RECORDING_VERSION,
    began,
    saved: began,
    names: ['', ''],
    tiles,
    layout,
    leftovers,
    entries: [],
    next: NO_ENTRY,
  };
}

/** The recording that is open, with its score sheet. Every change is stored at once. */
export class RecordingEditor {
  recording = readRecording(Number(readForTab(OPEN_KEY))) ?? newRecording();
  #sheet = scoreSheetOf(this.recording);
  /** The entry that has just been deleted. */
  deleted?: { index: number; entry: Entry };

  constructor(private readonly onChange: () => void) {}

  get rows(): readonly Row[] {
    return this.#sheet.rows;
  }

  get end(): Standing {
    return this.#sheet.end;
  }

  /** The place of the move that is being typed. */
  get index(): number {
    return Math.min(this.recording.change?.index ?? Infinity, this.rows.length);
  }

  get draft(): Entry {
    return this.recording.change?.entry ?? this.recording.next;
  }

  /** What the draft would be, in its place. */
  get preview(): Row {
    return enter(this.rows[this.index]?.before ?? this.end, this.draft);
  }

  /** Whether leaving the correction would lose anything that was typed. */
  get hasUnsavedChange(): boolean {
    const { change, entries } = this.recording;
    if (!change) return false;
    const { rack, move, score } = (!change.isInsert && entries[change.index]) || NO_ENTRY;
    return change.entry.rack !== rack || change.entry.move !== move || change.entry.score !== score;
  }

  open(recording: Recording): void {
    writeForTab(OPEN_KEY, String(recording.began));
    this.deleted = undefined;
    this.#show(recording);
  }

  /** Takes over what another tab has typed, which the next change here would otherwise overwrite. */
  refresh(): void {
    const stored = readRecording(this.recording.began);
    if (stored && stored.saved !== this.recording.saved) this.#show(stored);
  }

  update(changes: Partial<Recording>): void {
    const recording = { ...this.recording, ...changes, saved: Date.now() };
    writeRecording(recording);
    writeForTab(OPEN_KEY, String(recording.began));
    this.#show(recording);
  }

  type(fields: Partial<Entry>): void {
    const { change } = this.recording;
    const entry = { ...this.draft, ...fields };
    this.update(change ? { change: { ...change, entry } } : { next: entry });
  }

  /** Enters the draft if it fits, and gives its row either way. */
  submit(): Row {
    const { preview, index } = this;
    if (preview.fault) return preview;
    const { entries, change } = this.recording;
    const changed = entries.toSpliced(index, change?.isInsert ? 0 : 1, preview.entry);
    // The next player's rack may have been typed before a challenge was remembered.
    const rack = takesTurn(preview.typed) || preview.after.isSettled ? '' : this.draft.rack;
    const next = { ...NO_ENTRY, rack, move: hasStopped(preview.after) ? SPELLINGS.end : '' };
    this.deleted = undefined;
    this.update({ entries: changed, change: undefined, ...(!change && { next }) });
    requestPersistence();
    return preview;
  }

  correct(index: number): void {
    this.update({ change: { index, isInsert: false, entry: this.recording.entries[index] ?? NO_ENTRY } });
  }

  insertBefore(index: number): void {
    this.update({ change: { index, isInsert: true, entry: NO_ENTRY } });
  }

  cancelChange(): void {
    this.update({ change: undefined });
  }

  delete(index: number): void {
    const { entries } = this.recording;
    this.deleted = { index, entry: entries[index] ?? NO_ENTRY };
    this.update({ entries: entries.toSpliced(index, 1), change: undefined });
  }

  undoDelete(): void {
    if (!this.deleted) return;
    const { index, entry } = this.deleted;
    this.deleted = undefined;
    this.update({ entries: this.recording.entries.toSpliced(index, 0, entry) });
  }

  #show(recording: Recording): void {
    // A key press changes only the draft or a name, and needs no scoring of the whole game.
    const fields = ['entries', 'tiles', 'layout', 'leftovers'] as const;
    if (fields.some((field) => recording[field] !== this.recording[field]))
      this.#sheet = scoreSheetOf(recording);
    this.recording = recording;
    this.onChange();
  }
}
