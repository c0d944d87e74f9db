import { html, type TemplateResult } from 'lit';
import { icon } from '../kit/icons.ts';
import { BACK_ICON, ON_ICON } from '../kit/sheet.ts';
import type { Playback } from './playback.ts';

const PLAY = 'M8 5l11 7-11 7z';
const PAUSE = 'M8 5v14M16 5v14';

/** Play, step and scrub. */
export function renderTransport(playback: Playback): TemplateResult {
  const { turn, length, playing } = playback;
  const renderButton = (label: string, path: string, isOn: boolean, run: () => void): TemplateResult =>
    html`<button class="round" aria-label=${label} title=${label} aria-disabled=${!isOn} @click=${run}>${icon(path)}</button>`;
  const toggle = (): void => (playing ? playback.pause() : playback.play());
  return html`<div class="transport">
    ${renderButton(playing ? 'Pause' : 'Play', playing ? PAUSE : PLAY, true, toggle)}
    <input
      type="range"
      aria-label="Move"
      aria-valuetext="${turn} of ${length}"
      max=${length}
      .valueAsNumber=${turn}
      @input=${(event: InputEvent) => playback.goTo((event.target as HTMLInputElement).valueAsNumber)}
    />
    ${renderButton('Step back', BACK_ICON, turn > 0, () => playback.goTo(turn - 1))}
    ${renderButton('Step forward', ON_ICON, turn < length, () => playback.goTo(turn + 1))}
  </div>`;
}
