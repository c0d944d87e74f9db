import { html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { CROSS_ICON, icon } from '../../../../app/kit/icons.ts';
import { ShareSheet } from '../../../../app/kit/share-sheet.ts';
import { GameSheet } from '../../../../app/kit/sheet.ts';
import { SearchTask } from '../../../../app/kit/tasks.ts';
import { explain, msg, plural, str } from '../../../../app/text.ts';
import { causeOf } from '../../../../core/coded-message.ts';
import { searchEngine } from '../../engine/index.ts';
import { createRecord, start } from '../../rules/index.ts';
import type { Verdict } from '../../search/puzzles/solve.ts';
import { formatSetupQuery } from '../routes.ts';
import { addressOfGame } from '../share.ts';
import type { TurnApp } from '../turn-app.ts';
import {
  BLANK_DRAFT,
  boardOf,
  type Draft,
  formatDraft,
  GAP,
  paint,
  positionOf,
  readDraft,
  readOtherDrafts,
  switchDraft,
  writeDraft,
} from './draft.ts';

const LOCK_ICON = 'M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 0 1 7 0v3';

type Description = [headline: string, detail: string];

function describe(verdict: Verdict | undefined): Description {
  switch (verdict?.kind) {
    case undefined:
      return [msg('Paint a board'), msg('Choose a tile below, then tap where it should drop.')];
    case 'solved': {
      const par = verdict.moves.length;
      const forms = msg(
        'Proved: it can be cleared in {count} turn, and no fewer. | Proved: it can be cleared in {count} turns, and no fewer.',
      );
      return [msg(str`Par ${par}`), plural(forms, { count: par })];
    }
    case 'unsolvable':
      return [msg('Unsolvable'), msg('No order of turns clears every tile.')];
    case 'too-large':
      return [msg('Too large to prove'), msg('Lock or remove some tiles to narrow the search.')];
  }
}

/** The rules name the setup's field, `board`, which means nothing to someone painting. */
function describeFailure(error: unknown): string {
  const cause = causeOf(error);
  if (typeof cause === 'string' || cause.code !== 'match-at-start') return explain(error);
  const { cells } = cause.values;
  return msg(str`The board starts with a match at ${cells}.`);
}

/** Paints a puzzle, and proves its par after every stroke. */
@customElement('turn-editor-sheet')
export class EditorSheet extends GameSheet<TurnApp> {
  readonly heading = msg('Make a puzzle');
  override readonly size = 'full';
  @state() private draft = readDraft();
  @state() private brush = 'u';
  @state() private paintsLocked = false;
  readonly #earlier: Draft[] = [];
  readonly #proof = new SearchTask(this, {
    args: () => [this.draft],
    task: async ([draft], { signal }) => {
      if (!draft.some(Boolean)) return undefined;
      // The whole canvas, so that a refusal names cells as they are seen.
      return searchEngine.ask('solve', start({ mode: 'puzzle', seed: '', board: positionOf(draft) }), signal);
    },
  });

  protected override render(): TemplateResult {
    const [headline, detail] =
      this.#proof.render({
        pending: (): Description => [msg('Proving…'), msg('Trying every way to clear it.')],
        complete: describe,
        error: (error): Description => [msg('Not ready'), describeFailure(error)],
      }) ?? [];
    const kind = this.#proof.result?.kind;
    const isPlayable = kind === 'solved' || kind === 'too-large';
    const onPick = (cell: number): void => this.#change(paint(this.draft, cell, this.#letterOf(this.brush)));
    const action = (label: string, isOn: boolean, run: () => unknown, style = ''): TemplateResult =>
      html`<button class=${style} aria-disabled=${!isOn} @click=${() => isOn && run()}>${label}</button>`;
    return html`
      <turn-picture class="main-board" position=${positionOf(this.draft)} theme=${this.theme} .onPick=${onPick}
        label=${msg('Board to paint')} instructions=${msg('Choose a cell to paint it. Tiles drop to the lowest gap.')}></turn-picture>
      <div class="panel">
        <p class="proof" role="status"><b>${headline}</b><small>${detail}</small></p>
        ${this.#renderBrushes()}
        <div class="row">
          ${action(msg('Undo'), this.#earlier.length > 0, () => this.#setDraft(this.#earlier.pop() ?? BLANK_DRAFT))}
          ${action(msg('Clear', { id: 'editor-clear', desc: 'To erase the whole board.' }), this.draft.some(Boolean), () => this.#change(BLANK_DRAFT))}
          ${action(msg('Play', { id: 'play-verb' }), isPlayable, () => this.#play())}
          ${action(msg('Share'), isPlayable, () => this.#share(), 'primary')}
        </div>
        ${readOtherDrafts().length > 0 ? action(msg('Open your other draft'), true, () => this.#switchDraft(), 'inline') : nothing}
      </div>
    `;
  }

  #letterOf(brush: string): string {
    return this.paintsLocked ? brush.toUpperCase() : brush;
  }

  #renderBrushes(): TemplateResult {
    const renderButton = (name: string, isOn: boolean, press: () => unknown, face: unknown): TemplateResult =>
      html`<button aria-label=${name} title=${name} aria-pressed=${isOn} @click=${press}>${face}</button>`;
    const renderBrush = (brush: string, name: string, face: unknown): TemplateResult =>
      renderButton(name, brush === this.brush, () => (this.brush = brush), face);
    const names = {
      u: msg('Up'),
      r: msg('Right'),
      d: msg('Down', { id: 'brush-down' }),
      l: msg('Left', { id: 'brush-left' }),
    };
    const tiles = Object.entries(names).map(([brush, name]) =>
      renderBrush(
        brush,
        name,
        html`<turn-picture position=${this.#letterOf(brush)} theme=${this.theme}></turn-picture>`,
      ),
    );
    return html`<div class="brushes" role="group" aria-label=${msg('Brush')}>
      ${tiles} ${renderBrush(GAP, msg('Eraser'), icon(CROSS_ICON))}
      ${renderButton(msg('Locked', { id: 'brush-locked', desc: 'Whether the brush paints locked tiles.' }), this.paintsLocked, () => (this.paintsLocked = !this.paintsLocked), icon(LOCK_ICON))}
    </div>`;
  }

  #change(draft: Draft): void {
    if (formatDraft(draft) === formatDraft(this.draft)) return;
    this.#earlier.push(this.draft);
    this.#setDraft(draft);
  }

  #switchDraft(): void {
    // Undo would otherwise paint one draft over another.
    this.#earlier.length = 0;
    this.#setDraft(switchDraft(this.draft));
  }

  #setDraft(draft: Draft): void {
    this.draft = draft;
    writeDraft(draft);
  }

  #play(): Promise<void> {
    return this.game.resumeOrRestart({
      mode: 'puzzle',
      link: formatSetupQuery({ seed: 'own', board: boardOf(this.draft) }),
    });
  }

  #share(): Promise<void> {
    const verdict = this.#proof.result;
    const par = verdict?.kind === 'solved' && verdict.moves.length;
    return ShareSheet.open(this.app, {
      about: msg('The link opens your puzzle, ready to play.'),
      text: par
        ? msg(str`I made a Tileturn puzzle. Par is ${par}. Can you clear it?`)
        : msg('I made a Tileturn puzzle. Can you clear it?'),
      address: addressOfGame(createRecord({ mode: 'puzzle', seed: '', board: boardOf(this.draft) })),
    });
  }
}
