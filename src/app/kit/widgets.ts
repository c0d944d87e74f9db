// Small pieces that several sheets share.
import { html, type TemplateResult } from 'lit';
import { formatNumber } from './format.ts';

export const capitalised = (word: string): string =>
  word.charAt(0).toUpperCase() + word.slice(1).replace('-', ' ');

export function renderSegments<Value>(
  label: string,
  choices: readonly (readonly [Value, string])[],
  chosen: Value,
  choose: (value: Value) => void,
): TemplateResult {
  const buttons = choices.map(
    ([value, name]) =>
      html`<button type="button" aria-pressed=${value === chosen} @click=${() => choose(value)}>${name}</button>`,
  );
  return html`<div class="segments" role="group" aria-label=${label}>${buttons}</div>`;
}

export function renderSwitch(label: string, isOn: boolean, flip: () => void): TemplateResult {
  return html`<label class="line">
    ${label} <input type="checkbox" role="switch" .checked=${isOn} @change=${flip} />
  </label>`;
}

export function renderFigures(
  figures: readonly (readonly [label: string, value: number | string])[],
): TemplateResult {
  const items = figures.map(
    ([label, value]) =>
      html`<div><dt>${label}</dt><dd>${typeof value === 'number' ? formatNumber(value) : value}</dd></div>`,
  );
  return html`<dl class="figures">${items}</dl>`;
}

export function signed(value: number): string {
  if (value === 0) return '0';
  return `${value < 0 ? '−' : '+'}${formatNumber(Math.abs(value))}`;
}

/** An unseen field for a button to click. */
export function renderFileInput(onFile: (file: File) => unknown): TemplateResult {
  const onChange = ({ target }: Event): void => {
    const input = target as HTMLInputElement;
    const file = input.files?.[0];
    // Lets the same file be chosen again.
    input.value = '';
    if (file) onFile(file);
  };
  return html`<input type="file" hidden @change=${onChange} />`;
}

export function download(name: string, text: string, type = 'application/json'): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([text], { type }));
  link.download = name;
  link.click();
  // Safari reads the file only once the player has confirmed the download.
  addEventListener('pagehide', () => URL.revokeObjectURL(link.href), { once: true });
}
