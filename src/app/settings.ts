import DOWNLOADS from 'virtual:translations/app';
import { readItem, writeItem } from '../ui/web-storage.ts';

/** The first choice is the default. */
export const CHOICES = {
  theme: ['auto', 'dark', 'light', 'high-contrast', 'metal'],
  sound: ['on', 'off'],
  vibration: ['on', 'off'],
  language: ['auto', 'en', ...Object.keys(DOWNLOADS)],
} as const;

type SettingName = keyof typeof CHOICES;
export type Choice<Name extends SettingName> = (typeof CHOICES)[Name][number];

const NAMES = Object.keys(CHOICES) as SettingName[];

export interface BoardSettings {
  theme?: string;
  muted: boolean;
  noVibration: boolean;
}

export class Settings {
  /** This visit's choices, which hold even where they cannot be stored. */
  readonly #chosen = new Map<SettingName, string>();

  constructor(private readonly onChange: () => void) {
    matchMedia('(prefers-color-scheme: light)').addEventListener('change', () => this.#applyTheme());
    this.#applyTheme();
  }

  get<Name extends SettingName>(name: Name): Choice<Name> {
    const value = this.#chosen.get(name) ?? readItem('localStorage', name);
    const choices: readonly Choice<Name>[] = CHOICES[name];
    return choices.find((choice) => choice === value) ?? CHOICES[name][0];
  }

  set<Name extends SettingName>(name: Name, value: Choice<Name>): void {
    this.#chosen.set(name, value);
    writeItem('localStorage', name, value);
    this.#applyTheme();
    this.onChange();
  }

  applyTo(board: BoardSettings): void {
    board.theme = this.get('theme');
    board.muted = this.get('sound') === 'off';
    board.noVibration = this.get('vibration') === 'off';
  }

  all(): Record<string, string> {
    return Object.fromEntries(NAMES.map((name) => [name, this.get(name)]));
  }

  /** Takes a backup's settings, except where the player has chosen on this device. */
  restore(values: Record<string, string>): void {
    for (const name of NAMES) {
      const choice = CHOICES[name].find((known) => known === values[name]);
      if (choice && readItem('localStorage', name) === undefined) this.set(name, choice);
    }
  }

  #applyTheme(): void {
    const root = document.documentElement;
    root.dataset.theme = this.get('theme');
    const background = getComputedStyle(root).backgroundColor;
    document.querySelector('meta[name=theme-color]')?.setAttribute('content', background);
  }
}
