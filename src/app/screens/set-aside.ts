import { html, nothing } from 'lit';
import { download } from '../kit/widgets.ts';
import { isSave, type Save } from '../storage/save.ts';
import type { SetAside } from '../storage/store.ts';

export function renderSetAside(aside: SetAside[], resume: (save: Save) => void): unknown {
  if (aside.length === 0) return nothing;
  const lines = aside.map(
    ({ id, value, reason }) => html`<li class="line aside">
      <small>${reason}</small>
      ${isSave(value) ? html`<button @click=${() => resume(value)}>Try again</button>` : nothing}
      <button @click=${() => download(`tileturn-${id}.json`, JSON.stringify(value ?? null))}>Download</button>
    </li>`,
  );
  return html`<section><h3>Set aside</h3><ul class="card">${lines}</ul></section>`;
}
