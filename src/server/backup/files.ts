// Files that appear whole or not at all.
import { closeSync, fsyncSync, mkdtempSync, openSync, renameSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** Gives `work` the path for a file in a private folder under `parent`. The folder goes at the end, or on a signal. */
export async function withWorkFile<Result>(
  parent: string,
  work: (path: string) => Promise<Result>,
): Promise<Result> {
  const folder = mkdtempSync(join(parent, '.tileturn-unfinished-'));
  function clearUp(): void {
    rmSync(folder, { recursive: true, force: true });
    for (const signal of SIGNALS) process.off(signal, interrupt);
  }
  function interrupt(signal: NodeJS.Signals): void {
    clearUp();
    process.kill(process.pid, signal);
  }
  for (const signal of SIGNALS) process.on(signal, interrupt);
  try {
    return await work(join(folder, 'tileturn.db'));
  } finally {
    clearUp();
  }
}

/** Gives a finished file its name, which must be free, in a way that outlasts a power cut. */
export function moveIntoPlace(finished: string, path: string): void {
  // This claims the name. A hard link would too, but not every disk that holds backups has those.
  closeSync(openSync(path, 'wx', 0o600));
  renameSync(finished, path);
  if (process.platform === 'win32') return;
  const folder = openSync(dirname(path), 'r');
  fsyncSync(folder);
  closeSync(folder);
}

/** The time in UTC, for a file's name. */
export const timeStamp = (): string => new Date().toISOString().replaceAll(':', '');
