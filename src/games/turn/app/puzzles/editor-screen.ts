import { html, type TemplateResult } from 'lit';
import { counted } from '../../../../app/kit/format.ts';
import { icon } from '../../../../app/kit/icons.ts';
import { ShareSheet } from '../../../../app/kit/share-sheet.ts';
import { Sheet } from '../../../../app/kit/sheet.ts';
import { readItem, writeItem } from '../../../../app/storage/web-storage.ts';
import { messageOf } from '../../../../core/messages.ts';
import { createRecord, start } from '../../rules/index.ts';
import { formatLink, searchEngine, type Verdict } from '../../workshop.ts';
import { REPLAY_PATH } from '../routes.ts';
import { linkOf, playOnOrAgain } from '../turn-app.ts';
import {
  BLANK_SKETCH,
  boardOf,
  formatSketch,
  GAP,
  paint,
  parseSketch,
  positionOf,
  type Sketch,
} from './sketch.ts';

const DRAFT_KEY = 'draft';
const ERASER = 'M6 6l12 12M18 6L6 18';
const BRUSH_NAMES = { u: 'Up', r: 'Right', d: 'Down', l: 'Left' };

type Proof = Verdict | { kind: 'blank' | 'proving' } | { kind: 'refused'; reason: string };

function describe(proof: Proof): [headline: string, detail: string] {
  switch (proof.kind) {
    case 'blank':
      return ['Paint a board', 'Choose a tile below, then tap where it should drop.'];
    case 'proving':
      return ['Proving…', 'Trying every way to clear it.'];
    case 'solved':
      return [
        `Par ${proof.moves.length}`,
        `Proved: it can be cleared in ${counted(proof.moves.length, 'turn')}, and no fewer.`,
      ];
    case 'unsolvable':
      return ['Unsolvable', 'No order of turns clears every tile.'];
    case 'too-large':
      return ['Too large to prove', 'Lock or remove some tiles to narrow the search.'];
    case 'refused':
      return ['Not ready', proof.reason];
  }
}

/** Paints a puzzle, and proves its par after every stroke. */
export class EditorScreen extends Sheet {
  protected readonly heading = 'Make a puzzle';
  protected override readonly size = 'screen';
  #sketch = parseSketch(readItem('localStorage', DRAFT_KEY));
  readonly #earlier: Sketch[] = [];
  #brush = 'u';
  #paintsLocked = false;
  #proof: Proof = { kind: 'blank' };
  #proving?: AbortController;

  protected override async prepare(): Promise<void> {
    this.signal.addEventListener('abort', () => this.#proving?.abort());
    void this.#prove();
  }

  protected content(): TemplateResult {
    const [headline, detail] = describe(this.#proof);
    const isPlayable = this.#proof.kind === 'solved' || this.#proof.kind === 'too-large';
    const onPick = (cell: number): void =>
      this.#change(paint(this.#sketch, cell, this.#letterOf(this.#brush)));
    const action = (label: string, isOn: boolean, run: () => unknown, style = ''): TemplateResult =>
      html`<button class=${style} aria-disabled=${!isOn} @click=${() => isOn && run()}>${label}</button>`;
    return html`
      <turn-picture class="stage" position=${positionOf(this.#sketch)} theme=${this.theme} .onPick=${onPick}></turn-picture>
      <div class="panel">
        <p class="proof" role="status"><b>${headline}</b><small>${detail}</small></p>
        ${this.#renderBrushes()}
        <div class="row">
          ${action('Undo', this.#earlier.length > 0, () => this.#show(this.#earlier.pop() ?? BLANK_SKETCH))}
          ${action('Clear', this.#proof.kind !== 'blank', () => this.#change(BLANK_SKETCH))}
          ${action('Play', isPlayable, () => this.#play())}
          ${action('Share', isPlayable, () => this.#share(), 'primary')}
        </div>
      </div>
    `;
  }

  #letterOf(brush: string): string {
    return this.#paintsLocked ? brush.toUpperCase() : brush;
  }

  #renderBrushes(): TemplateResult {
    const renderBrush = (brush: string, name: string, face: unknown): TemplateResult => {
      const choose = (): void => {
        this.#brush = brush;
        this.update();
      };
      return html`<button aria-label=${name} title=${name} aria-pressed=${brush === this.#brush} @click=${choose}>${face}</button>`;
    };
    const tiles = Object.entries(BRUSH_NAMES).map(([brush, name]) =>
      renderBrush(
        brush,
        name,
        html`<turn-picture position=${this.#letterOf(brush)} theme=${this.theme}></turn-picture>`,
      ),
    );
    const toggleLock = (): void => {
      this.#paintsLocked = !this.#paintsLocked;
      this.update();
    };
    return html`<div class="brushes" role="group" aria-label="Brush">
      ${tiles} ${renderBrush(GAP, 'Eraser', icon(ERASER))}
      <button aria-label="Locked" title="Locked" aria-pressed=${this.#paintsLocked} @click=${toggleLock}>
        ${icon('M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 0 1 7 0v3')}
      </button>
    </div>`;
  }

  #change(sketch: Sketch): void {
    if (formatSketch(sketch) === formatSketch(this.#sketch)) return;
    this.#earlier.push(this.#sketch);
    this.#show(sketch);
  }

  #show(sketch: Sketch): void {
    this.#sketch = sketch;
    writeItem('localStorage', DRAFT_KEY, formatSketch(sketch));
    void this.#prove();
  }

  async #prove(): Promise<void> {
    this.#proving?.abort();
    this.#proving = new AbortController();
    const { signal } = this.#proving;
    this.#proof = { kind: this.#sketch.some(Boolean) ? 'proving' : 'blank' };
    this.update();
    if (this.#proof.kind === 'blank') return;
    try {
      // The whole canvas, so that a refusal names cells as they are seen.
      const state = start({ mode: 'puzzle', seed: '', board: positionOf(this.#sketch) });
      this.#proof = await searchEngine.ask('solve', state, signal);
    } catch (error) {
      if (!signal.aborted)
        this.#proof = { kind: 'refused', reason: messageOf(error).replace(/^board/, 'The board') };
    }
    this.update();
  }

  #play(): Promise<void> {
    return playOnOrAgain(this.services, {
      mode: 'puzzle',
      link: linkOf({ seed: 'own', board: boardOf(this.#sketch) }),
    });
  }

  #share(): Promise<void> {
    const par = this.#proof.kind === 'solved' ? ` Par is ${this.#proof.moves.length}.` : '';
    const record = createRecord({ mode: 'puzzle', seed: '', board: boardOf(this.#sketch) });
    return new ShareSheet(this.services, {
      about: 'The link opens your puzzle, ready to play.',
      text: `I made a Tileturn puzzle.${par} Can you clear it?`,
      hash: `${REPLAY_PATH}/${formatLink(record)}`,
    }).open();
  }
}
