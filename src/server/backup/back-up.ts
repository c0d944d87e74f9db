import { existsSync, statSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { messageOf } from '../../core/error-messages.ts';
import { openExistingStore, sqlitePathOf } from '../store/open.ts';
import { writeBackupFile } from './backup-file.ts';
import type { Counts } from './copy-tables.ts';
import { moveIntoPlace, timeStamp, withWorkFile } from './files.ts';

const isFolder = (path: string): boolean => statSync(path, { throwIfNoEntry: false })?.isDirectory() ?? false;

function choosePath(place: string): string {
  const isInFolder = isFolder(place) || /[\\/]$/.test(place);
  const path = resolve(isInFolder ? join(place, `tileturn-${timeStamp()}.db`) : place);
  if (!isFolder(dirname(path))) throw new Error(`There is no folder ${dirname(path)}.`);
  if (existsSync(path)) throw new Error(`${path} exists already, and a backup overwrites nothing.`);
  return path;
}

/** `place` is a new file, or a folder for one. A server may be running, even one of an earlier version. */
export async function backUp(url: string, place: string): Promise<{ path: string; counts: Counts }> {
  const path = choosePath(place);
  const engine = sqlitePathOf(url) === undefined ? 'postgres' : 'sqlite';
  const { store, migration } = await openExistingStore(url);
  try {
    return await withWorkFile(dirname(path), async (workFile) => {
      const counts = await writeBackupFile({ db: store.db, engine, migration }, workFile, migration);
      moveIntoPlace(workFile, path);
      return { path, counts };
    });
  } catch (error) {
    throw new Error(`No backup was written to ${dirname(path)}. ${messageOf(error)}`);
  } finally {
    await store.close();
  }
}
