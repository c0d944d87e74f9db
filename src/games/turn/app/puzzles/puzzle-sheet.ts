import { html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { GameSheet } from '../../../../app/kit/sheet.ts';
import { renderFigures } from '../../../../app/kit/widgets.ts';
import { loadSaves } from '../../../../app/storage/all-saves.ts';
import { msg } from '../../../../app/text.ts';
import { addDays, spellDate, weekdayOf } from '../../../../ui/dates.ts';
import { today } from '../../../../ui/today.ts';
import { renderStars } from '../../elements/stars.ts';
import { MOST_STARS } from '../../rules/journey/stage.ts';
import { GAME } from '../../rules/modes.ts';
import { type Pack, type Puzzle, packs, puzzles, puzzleWith, starsFor } from '../../search/puzzles/packs.ts';
import { formatOutOf, formatPar } from '../counts.ts';
import { puzzleParOn } from '../daily/dates.ts';
import { playDailyPuzzle, solvedDailyPuzzles } from '../daily/puzzle.ts';
import { aboutPack, nameOfPack } from '../data-texts.ts';
import type { TurnApp } from '../turn-app.ts';
import { EditorSheet } from './editor-sheet.ts';
import { countStars, nextUnsolved, playPuzzle, type Solved, solvedPuzzles } from './progress.ts';

/** This week's daily puzzles and every pack of puzzles, with the player's stars. */
@customElement('turn-puzzle-sheet')
export class PuzzleSheet extends GameSheet<TurnApp> {
  readonly heading = msg('Puzzles');
  override readonly size = 'wide';
  protected override readonly data = this.load(async () => {
    const saves = await loadSaves(this.app, GAME);
    return { solved: solvedPuzzles(saves), solvedDates: solvedDailyPuzzles(saves) };
  });

  protected override opened(): void {
    this.querySelector('details[open]:not(:first-child)')?.scrollIntoView();
  }

  protected override render(): unknown {
    if (!this.data.value) return nothing;
    const { solved, solvedDates } = this.data.value;
    const current = puzzleWith(this.game.session.board.setup?.board) ?? nextUnsolved(solved);
    return html`
      <div class="puzzle-totals">
        ${renderFigures([
          [
            msg('Solved', { id: 'puzzles-solved', desc: 'Above the number of puzzles solved.' }),
            formatOutOf(solved.size, puzzles.length),
          ],
          [msg('Stars'), formatOutOf(countStars(puzzles, solved), MOST_STARS * puzzles.length)],
        ])}
        <button class="large" @click=${() => EditorSheet.open(this.game)}>${msg('Make your own')}</button>
      </div>
      ${this.#renderWeek(solvedDates)}
      <div class="packs">${packs.map((pack) => this.#renderPack(pack, solved, pack.id === current?.pack))}</div>
    `;
  }

  #renderWeek(solvedDates: ReadonlyMap<string, number>): TemplateResult {
    const days = Array.from({ length: 7 }, (_, weekday) => {
      const date = addDays(today(), weekday - weekdayOf(today()));
      const par = puzzleParOn(date);
      return html`<button
        aria-current=${date === today() ? 'date' : 'false'}
        ?disabled=${date > today()}
        @click=${(click: Event) => playDailyPuzzle(this.game, date, click)}
      >
        <b>${spellDate(date, { weekday: 'short' })}</b> <small>${formatPar(par)}</small>
        ${renderStars(starsFor(solvedDates.get(date), par))}
      </button>`;
    });
    return html`<section><h3>${msg('This week’s daily puzzles')}</h3><div class="puzzle-week">${days}</div></section>`;
  }

  #renderPack(pack: Pack, solved: Solved, isOpen: boolean): TemplateResult {
    const done = pack.puzzles.filter((puzzle) => solved.has(puzzle)).length;
    const renderPuzzle = (puzzle: Puzzle, index: number): TemplateResult =>
      html`<li><button @click=${() => playPuzzle(this.game, puzzle)}>
        <span class="visually-hidden">${nameOfPack(pack)}</span>
        <turn-picture position=${puzzle.board} theme=${this.theme}></turn-picture>
        <small><b>${index + 1}</b> ${formatPar(puzzle.par)}</small>
        ${renderStars(starsFor(solved.get(puzzle), puzzle.par))}
      </button></li>`;
    return html`<details ?open=${isOpen}>
      <summary><span><b>${nameOfPack(pack)}</b><small>${aboutPack(pack)}</small></span> ${done}/${pack.puzzles.length}</summary>
      <ul class="thumbnails small">${pack.puzzles.map(renderPuzzle)}</ul>
    </details>`;
  }
}
