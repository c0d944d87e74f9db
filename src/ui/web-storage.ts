// localStorage and sessionStorage, where merely naming one can throw. Each value is plain text under a key
// of its own, so that neither another tab nor another version can overwrite the rest.

type Area = 'localStorage' | 'sessionStorage';

const PREFIX = 'tileturn.v1.';

function use<Result>(area: Area, work: (storage: Storage) => Result): Result | undefined {
  try {
    return work(window[area]);
  } catch {
    // Values still hold for this visit, and the app's saves tell the player when storage is blocked.
    return undefined;
  }
}

export function readItem(area: Area, key: string): string | undefined {
  return use(area, (storage) => storage.getItem(PREFIX + key)) ?? undefined;
}

/** Returns whether it was stored. */
export function writeItem(area: Area, key: string, value: string): boolean {
  const isStored = use(area, (storage) => {
    storage.setItem(PREFIX + key, value);
    return true;
  });
  return isStored ?? false;
}

export function removeItem(area: Area, key: string): void {
  use(area, (storage) => storage.removeItem(PREFIX + key));
}

/** What this tab last wrote with `writeForTab` or, in a new tab, what any tab did. */
export function readForTab(key: string): string | undefined {
  return readItem('sessionStorage', key) ?? readItem('localStorage', key);
}

export function writeForTab(key: string, value: string): void {
  writeItem('sessionStorage', key, value);
  writeItem('localStorage', key, value);
}

/** The values whose keys begin with `start`. */
export function listItems(area: Area, start: string): string[] {
  const values = use(area, (storage) =>
    Object.keys(storage)
      .filter((key) => key.startsWith(PREFIX + start))
      .flatMap((key) => storage.getItem(key) ?? []),
  );
  return values ?? [];
}
