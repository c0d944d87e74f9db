import { readItem, writeItem } from './storage/web-storage.ts';

/** The first choice is the default. */
export const CHOICES = {
  theme: ['auto', 'dark', 'light', 'high-contrast', 'metal'],
  sound: ['on', 'off'],
  vibration: ['on', 'off'],
} as const;

export type SettingName = keyof typeof CHOICES;
export type Choice<Name extends SettingName> = (typeof CHOICES)[Name][number];

export class Settings {
  readonly #onChange: () => void;
  /** This visit's choices, which hold even where they cannot be stored. */
  readonly #chosen = new Map<SettingName, string>();

  constructor(onChange: () => void) {
    this.#onChange = onChange;
  }

  get<Name extends SettingName>(name: Name): Choice<Name> {
    const value = this.#chosen.get(name) ?? readItem('localStorage', name);
    const choices: readonly Choice<Name>[] = CHOICES[name];
    return choices.find((choice) => choice === value) ?? CHOICES[name][0];
  }

  set<Name extends SettingName>(name: Name, value: Choice<Name>): void {
    this.#chosen.set(name, value);
    writeItem('localStorage', name, value);
    this.#onChange();
  }
}
