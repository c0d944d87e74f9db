import { html, type TemplateResult } from 'lit';
import { counted, formatNumber } from '../../../app/kit/format.ts';
import { recordOf } from '../../../app/storage/library.ts';
import type { Save } from '../../../app/storage/save.ts';
import { formatBoard, start } from '../rules/index.ts';
import { searchEngine } from '../workshop.ts';
import { whenFound } from './mode-controller.ts';
import { MODE_NAMES } from './routes.ts';
import { dayOf, titleOf } from './titles.ts';

function pictureOf(save: Save, theme: string, signal: AbortSignal): HTMLElement {
  const picture = document.createElement('turn-picture');
  picture.theme = theme;
  whenFound(searchEngine.ask('trace', save.record, signal), ({ record, state }) => {
    // A solved puzzle's last position is empty, and a paused Blitz's is hidden.
    const showsStart = save.mode === 'puzzle' ? save.won : save.mode === 'blitz' && !save.over;
    picture.position = formatBoard(showsStart ? start(record.setup) : state);
  });
  return picture;
}

function resultOf(save: Save): string {
  if (save.mode !== 'puzzle') return formatNumber(save.score);
  return save.won ? 'Solved' : 'Unsolved';
}

/** A game's button. Its board appears once the worker has replayed it. */
export function renderThumbnail(
  save: Save,
  theme: string,
  open: () => unknown,
  signal: AbortSignal,
): TemplateResult {
  const setup = recordOf(save)?.setup;
  const title = setup ? titleOf(setup, save) : (MODE_NAMES[save.mode] ?? save.mode);
  const detail = `${counted(save.turns, 'turn')} · ${dayOf(save.saved)}`;
  return html`<li><button @click=${open}>
    ${pictureOf(save, theme, signal)}
    ${save.over ? html`<span class="unseen">Review</span>` : html`<em>Resume</em>`}
    <small>${title}</small><b>${resultOf(save)}</b><small>${detail}</small>
  </button></li>`;
}
