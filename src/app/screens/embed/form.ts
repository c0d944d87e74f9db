import { html, nothing, type TemplateResult } from 'lit';
import { renderCustomOptions } from '../../../games/turn/app/custom-options.ts';
import { ABOUT } from '../../../games/turn/app/mode-entries.ts';
import { nameOfPuzzle, puzzleWith } from '../../../games/turn/app/puzzles/progress.ts';
import { MODE_NAMES } from '../../../games/turn/app/routes.ts';
import { type Pack, packs } from '../../../games/turn/workshop.ts';
import { icon } from '../../kit/icons.ts';
import { renderSegments, renderSwitch } from '../../kit/widgets.ts';
import { randomId } from '../../storage/save.ts';
import { renderThemes } from '../settings-form.ts';
import { type Choices, faultOf } from './choices.ts';

type Choose = (change: Partial<Choices>) => void;

const MODES = Object.entries({ ...MODE_NAMES, words: 'Words' }) as [Choices['mode'], string][];
const OPPONENTS = [
  ['computer:easy', 'Easy'],
  ['computer:medium', 'Medium'],
  ['computer:hard', 'Hard'],
  ['computer:expert', 'Expert'],
  ['you', 'Friend'],
] as const;
const BOARDS = [
  [false, 'New each time'],
  [true, 'Same for all'],
] as const;
const DIE = 'M4 4h16v16H4zM8.5 8.5h.01M12 12h.01M15.5 15.5h.01';

/** Short enough to read, and one of two thousand million. */
export function randomWord(): string {
  return randomId().slice(-6);
}

function renderSeed(choices: Choices, choose: Choose): TemplateResult {
  const fault = faultOf(choices);
  const onInput = (event: InputEvent): void => choose({ seed: (event.target as HTMLInputElement).value });
  return html`<div class="line embed-field">
    <label for="embed-seed">Seed</label>
    <input id="embed-seed" type="text" autocomplete="off" autocapitalize="off" spellcheck="false"
      aria-invalid=${fault !== undefined} aria-describedby=${fault ? 'embed-fault' : nothing}
      .value=${choices.seed} @input=${onInput} />
    <button class="round" aria-label="Another board" title="Another board" @click=${() => choose({ seed: randomWord() })}>
      ${icon(DIE)}
    </button>
    ${fault ? html`<p id="embed-fault" class="refusal" role="alert">${fault}</p>` : nothing}
  </div>`;
}

function renderPuzzles({ puzzle }: Choices, choose: Choose): TemplateResult {
  const onChange = (event: Event): void =>
    choose({ puzzle: puzzleWith((event.target as HTMLSelectElement).value) });
  const renderPack = (pack: Pack): TemplateResult =>
    html`<optgroup label=${pack.name}>
      ${pack.puzzles.map(
        ({ board, par }) =>
          html`<option value=${board} ?selected=${board === puzzle?.board}>${nameOfPuzzle(board)} · par ${par}</option>`,
      )}
    </optgroup>`;
  return html`<div class="line embed-field">
    <label for="embed-puzzle">Puzzle</label>
    <select id="embed-puzzle" @change=${onChange}>${packs.map(renderPack)}</select>
  </div>`;
}

function renderOpponent({ opponent }: Choices, choose: Choose): TemplateResult {
  return html`<div class="line themes">
    Opponent ${renderSegments<string>('Opponent', OPPONENTS, opponent, (chosen) => choose({ opponent: chosen }))}
  </div>`;
}

function renderBoard(choices: Choices, choose: Choose): TemplateResult {
  const { mode, isFixed, custom } = choices;
  if (mode === 'puzzle') return renderPuzzles(choices, choose);
  if (mode === 'daily') return html`<p class="line">The board changes each day, with the visitor’s date.</p>`;
  return html`
    <div class="line embed-field">
      Board ${renderSegments('Board', BOARDS, isFixed, (chosen) => choose({ isFixed: chosen }))}
    </div>
    ${isFixed ? renderSeed(choices, choose) : nothing}
    ${mode === 'words' ? renderOpponent(choices, choose) : nothing}
    ${mode === 'custom' ? renderCustomOptions(custom, (chosen) => choose({ custom: chosen })) : nothing}
  `;
}

export function renderGame(choices: Choices, choose: Choose): TemplateResult {
  return html`<section class="embed-game">
    <h3>A game for your own page</h3>
    <div class="card">
      <div class="line embed-modes">
        ${renderSegments('Mode', MODES, choices.mode, (mode) => choose({ mode }))}
        <small>${ABOUT[choices.mode]}</small>
      </div>
      ${renderBoard(choices, choose)}
    </div>
  </section>`;
}

export function renderLook({ mode, theme, hasHud, hasSound }: Choices, choose: Choose): TemplateResult {
  return html`<section class="embed-look">
    <h3>Look and sound</h3>
    <div class="card">
      ${renderThemes(theme, (chosen) => choose({ theme: chosen }), 'Auto follows each visitor’s system')}
      ${renderSwitch(mode === 'words' ? 'Moves and unseen tiles' : 'Full panel, with hints', hasHud, () => choose({ hasHud: !hasHud }))}
      ${renderSwitch('Sound', hasSound, () => choose({ hasSound: !hasSound }))}
    </div>
  </section>`;
}
