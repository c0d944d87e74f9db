import { CHOICES, type SettingName, type Settings } from '../settings.ts';
import { readItem } from '../storage/web-storage.ts';

const NAMES = Object.keys(CHOICES) as SettingName[];

export function listSettings(settings: Settings): Record<string, string> {
  return Object.fromEntries(NAMES.map((name) => [name, settings.get(name)]));
}

/** What the player has chosen on this device stays. */
export function restoreSettings(settings: Settings, values: Record<string, string>): void {
  for (const name of NAMES) {
    const choice = CHOICES[name].find((known) => known === values[name]);
    if (choice && readItem('localStorage', name) === undefined) settings.set(name, choice);
  }
}
