import { html, type TemplateResult } from 'lit';
import { Sheet } from '../../../../app/kit/sheet.ts';
import { renderFigures } from '../../../../app/kit/widgets.ts';
import { loadLibrary } from '../../../../app/storage/library.ts';
import { type Pack, type Puzzle, packs, puzzles } from '../../workshop.ts';
import { EditorScreen } from './editor-screen.ts';
import { playPuzzle } from './open-puzzle.ts';
import {
  countStars,
  MOST_STARS,
  nextUnsolved,
  puzzleWith,
  type Solved,
  solvedPuzzles,
  starsFor,
} from './progress.ts';
import { renderStars } from './stars.ts';

export class PuzzleSheet extends Sheet {
  protected readonly heading = 'Puzzles';
  protected override readonly size = 'wide';
  #solved: Solved = new Map();

  override async open(): Promise<void> {
    await super.open();
    this.dialog.querySelector('details[open]:not(:first-child)')?.scrollIntoView();
  }

  protected override async prepare(): Promise<void> {
    this.#solved = solvedPuzzles((await loadLibrary(this.services)).saves);
  }

  protected content(): TemplateResult {
    const solved = this.#solved;
    const inHand = puzzleWith(this.services.session.board.setup?.board) ?? nextUnsolved(solved);
    const figures = [
      ['Solved', `${solved.size} of ${puzzles.length}`],
      ['Stars', `${countStars(puzzles, solved)} of ${MOST_STARS * puzzles.length}`],
    ] as const;
    return html`
      <div class="lead-in">
        ${renderFigures(figures)}
        <button class="broad" @click=${() => new EditorScreen(this.services).open()}>Make your own</button>
      </div>
      <div class="packs">${packs.map((pack) => this.#renderPack(pack, pack.id === inHand?.pack))}</div>
    `;
  }

  #renderPack(pack: Pack, isOpen: boolean): TemplateResult {
    const done = pack.puzzles.filter((puzzle) => this.#solved.has(puzzle)).length;
    return html`<details ?open=${isOpen}>
      <summary><span><b>${pack.name}</b><small>${pack.about}</small></span> ${done}/${pack.puzzles.length}</summary>
      <ul class="thumbnails small">${pack.puzzles.map((puzzle, index) => this.#renderPuzzle(puzzle, pack, index + 1))}</ul>
    </details>`;
  }

  #renderPuzzle(puzzle: Puzzle, pack: Pack, number: number): TemplateResult {
    const stars = starsFor(this.#solved.get(puzzle), puzzle.par);
    return html`<li><button @click=${() => playPuzzle(this.services, puzzle)}>
      <span class="unseen">${pack.name}</span>
      <turn-picture position=${puzzle.board} theme=${this.theme}></turn-picture>
      <small><b>${number}</b> par ${puzzle.par}</small>
      ${renderStars(stars)}
    </button></li>`;
  }
}
