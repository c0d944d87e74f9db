// Turn's part of the Embed sheet.
import { html, nothing, type TemplateResult } from 'lit';
import type { EmbedAttributes, EmbedOptions } from '../../../app/game.ts';
import { hasFixedBoard, STANDARD } from '../rules/modes.ts';
import { type Pack, type Puzzle, packs, puzzles } from '../search/puzzles/packs.ts';
import { type CustomOptions, renderCustomOptions } from './custom-sheet.ts';
import { nameOfPuzzle, puzzleWith } from './puzzles/progress.ts';

interface Choices {
  custom: CustomOptions;
  puzzle?: Puzzle;
}

const DEFAULTS: EmbedAttributes = { mode: 'levels', ...STANDARD };

function withoutDefaults(attributes: EmbedAttributes): EmbedAttributes {
  return Object.fromEntries(Object.entries(attributes).filter(([name, value]) => value !== DEFAULTS[name]));
}

function renderPuzzles(chosen: Puzzle | undefined, choose: (puzzle?: Puzzle) => void): TemplateResult {
  const renderOption = ({ board, par }: Puzzle): TemplateResult =>
    html`<option value=${board} ?selected=${board === chosen?.board}>${nameOfPuzzle(board)} · par ${par}</option>`;
  const renderPack = (pack: Pack): TemplateResult =>
    html`<optgroup label=${pack.name}>${pack.puzzles.map(renderOption)}</optgroup>`;
  const onChange = ({ target }: Event): void => choose(puzzleWith((target as HTMLSelectElement).value));
  return html`<div class="line embed-field">
    <label for="embed-puzzle">Puzzle</label>
    <select id="embed-puzzle" @change=${onChange}>${packs.map(renderPack)}</select>
  </div>`;
}

export const EMBED_OPTIONS: EmbedOptions<Choices> = {
  initialChoices: { custom: STANDARD, puzzle: puzzles[0] },
  hudLabel: 'Full panel, with hints',
  takesSeed: (mode) => !hasFixedBoard(mode),

  renderFields(mode, choices, choose) {
    if (mode === 'daily')
      return html`<p class="line">The board changes each day, with the visitor’s date.</p>`;
    if (mode === 'puzzle') return renderPuzzles(choices.puzzle, (puzzle) => choose({ ...choices, puzzle }));
    if (mode === 'custom')
      return renderCustomOptions(choices.custom, (custom) => choose({ ...choices, custom }));
    return nothing;
  },

  attributes(mode, { custom, puzzle }) {
    if (mode === 'puzzle') return { board: { mode, board: puzzle?.board }, hud: { par: puzzle?.par } };
    if (mode !== 'custom') return { board: withoutDefaults({ mode }) };
    const locks = custom.action === 'turn' ? custom.locks : undefined;
    return { board: withoutDefaults({ mode, ...custom, locks }) };
  },
};
