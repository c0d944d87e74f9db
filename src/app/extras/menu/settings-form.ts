import { html, nothing, type TemplateResult } from 'lit';
import { CHOICES, type Choice, type SettingName, type Settings } from '../../settings.ts';
import { renderSegments } from '../widgets.ts';

const capitalised = (word: string): string => word.charAt(0).toUpperCase() + word.slice(1).replace('-', ' ');

export function renderSettings(settings: Settings, onChange: () => void): TemplateResult {
  function choose<Name extends SettingName>(name: Name, value: Choice<Name>): void {
    settings.set(name, value);
    onChange();
  }

  const themes = CHOICES.theme.map((theme) => [theme, capitalised(theme)] as const);

  function renderSwitch(name: 'sound' | 'vibration'): TemplateResult {
    const isOn = settings.get(name) === 'on';
    return html`<label class="line">
      ${capitalised(name)}
      <input type="checkbox" role="switch" .checked=${isOn} @change=${() => choose(name, isOn ? 'off' : 'on')} />
    </label>`;
  }

  return html`<section>
    <h3>Settings</h3>
    <div class="card">
      <div class="line themes">
        Theme ${renderSegments('Theme', themes, settings.get('theme'), (theme) => choose('theme', theme))}
      </div>
      ${renderSwitch('sound')}
      ${'vibrate' in navigator ? renderSwitch('vibration') : nothing}
    </div>
  </section>`;
}
