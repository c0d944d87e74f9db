// localStorage and sessionStorage, where merely naming one can throw. Each value is plain text under a key
// of its own, so that neither another tab nor another version can overwrite the rest.

type Area = 'localStorage' | 'sessionStorage';

const PREFIX = 'tileturn.v1.';

export function readItem(area: Area, key: string): string | undefined {
  try {
    return window[area].getItem(PREFIX + key) ?? undefined;
  } catch {
    return undefined;
  }
}

export function writeItem(area: Area, key: string, value: string): void {
  try {
    window[area].setItem(PREFIX + key, value);
  } catch {
    // The value still holds for this visit, and the saves tell the player when storage is blocked.
  }
}
