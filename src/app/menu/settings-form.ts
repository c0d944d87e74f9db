import { html, nothing, type TemplateResult } from 'lit';
import { CHOICES, type Choice, type SettingName, type Settings } from '../settings.ts';

const capitalised = (word: string): string => word.charAt(0).toUpperCase() + word.slice(1);

export function renderSettings(settings: Settings, onChange: () => void): TemplateResult {
  function choose<Name extends SettingName>(name: Name, value: Choice<Name>): void {
    settings.set(name, value);
    onChange();
  }

  const themes = CHOICES.theme.map(
    (theme) =>
      html`<button aria-pressed=${settings.get('theme') === theme} @click=${() => choose('theme', theme)}>
        ${capitalised(theme)}
      </button>`,
  );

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
      <div class="line">Theme <div class="segments" role="group" aria-label="Theme">${themes}</div></div>
      ${renderSwitch('sound')}
      ${'vibrate' in navigator ? renderSwitch('vibration') : nothing}
    </div>
  </section>`;
}
