// Small templates that several sheets share.
import { html, nothing, type TemplateResult } from 'lit';
import { CHOICES, type Choice } from '../settings.ts';
import { msg } from '../text.ts';
import { formatNumber } from './format.ts';
import { icon } from './icons.ts';
import type { AsyncAction } from './tasks.ts';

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

export function renderThemes(
  chosen: Choice<'theme'>,
  choose: (theme: Choice<'theme'>) => void,
  note?: string,
): TemplateResult {
  const names = {
    auto: msg('Auto', { desc: 'The theme that follows the system.' }),
    dark: msg('Dark'),
    light: msg('Light', { desc: 'A theme.' }),
    'high-contrast': msg('High contrast'),
    metal: msg('Metal'),
  };
  const themes = CHOICES.theme.map((theme) => [theme, names[theme]] as const);
  return html`<div class="line themes">
    ${msg('Theme')} ${note ? html`<small>${note}</small>` : nothing}
    ${renderSegments(msg('Theme'), themes, chosen, choose)}
  </div>`;
}

export function renderFigures(
  figures: readonly (readonly [label: string, value: number | string | TemplateResult])[],
): TemplateResult {
  const items = figures.map(
    ([label, value]) =>
      html`<div><dt>${label}</dt><dd><bdi>${typeof value === 'number' ? formatNumber(value) : value}</bdi></dd></div>`,
  );
  return html`<dl class="figures">${items}</dl>`;
}

export interface ModeEntry {
  picture?: unknown;
  name: string;
  /** A few words beside the name, such as a best score. */
  status?: unknown;
  about: string;
  isCurrent: boolean;
  choose(): unknown;
  /** A small second button. */
  more?: { label: string; icon: string; open(): unknown };
}

/** A line of a `<ul class="modes">`, as in the Play sheet. */
export function renderModeEntry(entry: ModeEntry): TemplateResult {
  const { picture, name, status, about, isCurrent, choose, more } = entry;
  const moreButton =
    more &&
    html`<button class="more" aria-label=${more.label} title=${more.label} @click=${more.open}>${icon(more.icon)}</button>`;
  return html`<li>
    <button aria-current=${isCurrent} @click=${choose}>
      ${picture}
      <span><b>${name}</b> ${status ? html`<em>${status}</em>` : nothing}<small>${about}</small></span>
    </button>
    ${moreButton}
  </li>`;
}

/** A button that asks for a file, unless the work on an earlier one is still running. */
export function renderFileButton(
  label: string,
  { isBusy }: AsyncAction,
  onFile: (file: File) => unknown,
  className = '',
): TemplateResult {
  const choose = ({ target }: Event): unknown =>
    isBusy || ((target as Element).nextElementSibling as HTMLElement).click();
  const onChange = ({ target }: Event): void => {
    const input = target as HTMLInputElement;
    const file = input.files?.[0];
    // Lets the same file be chosen again.
    input.value = '';
    if (file) onFile(file);
  };
  return html`<button class=${className} aria-disabled=${isBusy} @click=${choose}>${label}</button>
    <input type="file" hidden @change=${onChange} />`;
}

export function download(name: string, text: string, type = 'application/json'): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([text], { type }));
  link.download = name;
  link.click();
  // Safari reads the file only once the player has confirmed the download.
  addEventListener('pagehide', () => URL.revokeObjectURL(link.href), { once: true });
}
