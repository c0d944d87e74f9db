import { html, nothing, type TemplateResult } from 'lit';
import { capitalised, renderSegments, renderSwitch } from '../kit/widgets.ts';
import { CHOICES, type Choice, type SettingName, type Settings } from '../settings.ts';

export function renderThemes(
  chosen: Choice<'theme'>,
  choose: (theme: Choice<'theme'>) => void,
  note?: string,
): TemplateResult {
  const themes = CHOICES.theme.map((theme) => [theme, capitalised(theme)] as const);
  return html`<div class="line themes">
    Theme ${note ? html`<small>${note}</small>` : nothing}
    ${renderSegments('Theme', themes, chosen, choose)}
  </div>`;
}

export function renderSettings(settings: Settings, onChange: () => void): TemplateResult {
  function choose<Name extends SettingName>(name: Name, value: Choice<Name>): void {
    settings.set(name, value);
    onChange();
  }

  function renderSetting(name: 'sound' | 'vibration'): TemplateResult {
    const isOn = settings.get(name) === 'on';
    return renderSwitch(capitalised(name), isOn, () => choose(name, isOn ? 'off' : 'on'));
  }

  return html`<section>
    <h3>Settings</h3>
    <div class="card">
      ${renderThemes(settings.get('theme'), (theme) => choose('theme', theme))}
      ${renderSetting('sound')}
      ${'vibrate' in navigator ? renderSetting('vibration') : nothing}
    </div>
  </section>`;
}
