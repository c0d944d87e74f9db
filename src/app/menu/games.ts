// The menu's lists of stored games.
import { html, nothing, type TemplateResult } from 'lit';
import { MODE_NAMES } from '../routes.ts';
import { isBlank, isSave, type Save } from '../save.ts';
import type { SetAside, Store } from '../store.ts';

const RANKED_MODES = ['levels', 'classic'];
const BEST_SHOWN = 3;
const LINES_SHOWN = 4;

export interface GameLists {
  best: { mode: string; saves: Save[] }[];
  unfinished: Save[];
  aside: SetAside[];
}

export async function loadGameLists(store: Store, current: Save | undefined): Promise<GameLists> {
  const { saves, aside } = await store.list();
  const unfinished = saves.filter((save) => !save.over && !isBlank(save) && save.id !== current?.id);
  return {
    best: await Promise.all(
      RANKED_MODES.map(async (mode) => ({ mode, saves: await store.best(mode, BEST_SHOWN) })),
    ),
    unfinished,
    aside,
  };
}

const scoreOf = (save: Save): string => save.score.toLocaleString('en');
const dayOf = (save: Save): string =>
  new Date(save.saved).toLocaleDateString([], { day: 'numeric', month: 'short' });

export function renderBestScores({ best }: GameLists): TemplateResult {
  const cards = best.map(({ mode, saves }) => {
    const scores = saves.map((save) => html`<li><b>${scoreOf(save)}</b> <small>${dayOf(save)}</small></li>`);
    return html`<div class="card scores">
      <h4>${MODE_NAMES[mode]}</h4>
      ${scores.length > 0 ? html`<ol>${scores}</ol>` : html`<small>None yet</small>`}
    </div>`;
  });
  return html`<section><h3>Best scores</h3><div class="pair">${cards}</div></section>`;
}

function renderList(title: string, lines: TemplateResult[]): unknown {
  if (lines.length === 0) return nothing;
  const older = lines.slice(LINES_SHOWN);
  const more = html`<details><summary>${older.length} older</summary><ul class="card">${older}</ul></details>`;
  return html`<section>
    <h3>${title}</h3>
    <ul class="card">${lines.slice(0, LINES_SHOWN)}</ul>
    ${older.length > 0 ? more : nothing}
  </section>`;
}

export function renderUnfinished({ unfinished }: GameLists, resume: (save: Save) => void): unknown {
  const lines = unfinished.map((save) => {
    const name = `${MODE_NAMES[save.mode] ?? save.mode} · ${scoreOf(save)}`;
    const turns = `${save.turns} ${save.turns === 1 ? 'turn' : 'turns'}`;
    return html`<li class="line">
      <p>${name} <small>${turns} · ${dayOf(save)}</small></p>
      <button aria-label="Resume ${name}, ${turns}" @click=${() => resume(save)}>Resume</button>
    </li>`;
  });
  return renderList('Unfinished games', lines);
}

function download({ id, value }: SetAside): void {
  const link = document.createElement('a');
  link.href = `data:application/json,${encodeURIComponent(JSON.stringify(value ?? null))}`;
  link.download = `tileturn-${id}.json`;
  link.click();
}

export function renderSetAside({ aside }: GameLists, resume: (save: Save) => void): unknown {
  const lines = aside.map((entry) => {
    const { value, reason } = entry;
    return html`<li class="line aside">
      <small>${reason}</small>
      ${isSave(value) ? html`<button @click=${() => resume(value)}>Try again</button>` : nothing}
      <button @click=${() => download(entry)}>Download</button>
    </li>`;
  });
  return renderList('Set aside', lines);
}
