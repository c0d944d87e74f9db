import { uncheckedRecordOf } from '../storage/all-saves.ts';
import type { Save } from '../storage/save.ts';

export interface Merge {
  added: Save[];
  /** Held saves that an added one has played on from. */
  superseded: Save[];
}

interface SaveWithMoves {
  save: Save;
  /** Its moves and then its undone ones, as one text. */
  moves: string;
}

/** The saves of one game began at the same moment, on the same setup. Only its word list can change on the way. */
function readSave(save: Save): [game: string, entry: SaveWithMoves] {
  const record = uncheckedRecordOf(save);
  const moves = record ? [...record.moves, ...record.undone, ''].join(' ') : save.record;
  return [JSON.stringify([save.began, { ...Object(record?.setup), lexicon: undefined }]), { save, moves }];
}

/** Whether keeping `fuller` alone loses nothing of `other`. A finished game is covered only by the same record. */
function covers(fuller: SaveWithMoves, other: SaveWithMoves): boolean {
  if (fuller.save.record === other.save.record) return true;
  const isUndoneFinish = fuller.save.over && fuller.moves === other.moves;
  return !other.save.over && !isUndoneFinish && fuller.moves.startsWith(other.moves);
}

/** Keeps every game of both lists, and of two stages of one game the later. */
export function mergeSaves(held: readonly Save[], incoming: readonly Save[]): Merge {
  const games = new Map<string, SaveWithMoves[]>();
  for (const [game, entry] of held.map(readSave)) games.set(game, [...(games.get(game) ?? []), entry]);

  const added: Save[] = [];
  const superseded = new Set<Save>();
  const seen = new Set<string>();
  for (const [game, entry] of incoming.map(readSave)) {
    const stages = games.get(game) ?? [];
    if (seen.has(game + entry.save.record) || stages.some((stage) => covers(stage, entry))) continue;
    seen.add(game + entry.save.record);
    added.push(entry.save);
    for (const stage of stages) if (covers(entry, stage)) superseded.add(stage.save);
  }
  return { added, superseded: [...superseded] };
}
