import { readSettings, type Settings } from '../settings.ts';
import { LATEST_MIGRATION } from '../store/migrate.ts';
import { openExistingStore } from '../store/open.ts';
import type { Store } from '../store/store.ts';

/** Runs a command's work on the server's database, whether or not the server is running. */
export async function withDatabase<Result>(
  work: (store: Store, settings: Settings) => Promise<Result>,
): Promise<Result> {
  const settings = readSettings(process.env);
  const { store, migration } = await openExistingStore(settings.databaseUrl);
  try {
    // Only a server migrates, since an earlier one may still be running.
    if (migration !== LATEST_MIGRATION)
      throw new Error(
        'The database is from an earlier version of Tileturn. Start or restart the server, which upgrades it.',
      );
    return await work(store, settings);
  } finally {
    await store.close();
  }
}
