import { html, nothing, type PropertyDeclaration, svg, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { quote } from '../../../core/error-messages.ts';
import { elementStyles, emit, StyledElement } from '../../../ui/element.ts';
import { HudConnection } from '../../../ui/hud-connection.ts';
import { InputErrors } from '../../../ui/input-errors.ts';
import { consumeKey } from '../../../ui/keys.ts';
import { formatValue, translator } from '../../../ui/phrases.ts';
import { ThemeController, type ThemeName } from '../../../ui/theme.ts';
import { ENGLISH, type Say } from '../view/english.ts';
import { PALETTES } from '../view/palette.ts';
import { FACE_SHAPES, forFace } from '../view/shapes.ts';
import type { TurnStrings } from './attributes.ts';
import { BEST_PASSED, type Board } from './board-interface.ts';
import buttonsCss from './command-buttons.css?inline';
import { CommandButtons } from './command-buttons.ts';
import hudCss from './hud.css?inline';
import { onKeyDown } from './input.ts';
import { renderStars } from './stars.ts';
import { COMPARISONS, type Stat, type Stats, statsOf } from './stats.ts';

/** A framework may pass an attribute's text on as the property. Blank text and `NaN` count as unset. */
function readNumber(value: unknown): number | undefined {
  const number = Number(String(value).trim() || undefined);
  return Number.isFinite(number) ? number : undefined;
}

function validateNumber(name: string, value: unknown): string | undefined {
  const isWrong = typeof value === 'string' && value.trim() && readNumber(value) === undefined;
  return isWrong ? `${name} must be a number, not ${quote(value)}.` : undefined;
}

/** Text that is not a number is kept, for the error to quote. */
const NUMERIC: PropertyDeclaration['converter'] = (text) => readNumber(text) ?? text;

/** From one tile of the turning order to the next, in units of which a tile has 100. */
const CYCLE_STEP = 175;

/** The faces in turning order, back round to the first. */
function renderCycle(say: Say, faces: number, theme: ThemeName): TemplateResult {
  const palette = PALETTES[theme];
  const order = [...Array(faces).keys(), 0];
  const tiles = order.map((face, index) => {
    const { name, outline, mark, quarters } = forFace(FACE_SHAPES, face);
    const { fill, edge } = forFace(palette.faces, face);
    return svg`<g transform="translate(${index * CYCLE_STEP})">
      <path d=${index > 0 ? 'M-106 0H-70M-84 -14L-70 0L-84 14' : ''} stroke="currentColor" stroke-width="7" />
      <g transform="rotate(${90 * quarters})">
        <path d=${outline} fill="var(--turn-tile-${name}, ${fill})" stroke="var(--turn-tile-${name}, ${edge})" stroke-width="4" />
        <path d=${mark} stroke="var(--turn-tile-mark, ${palette.mark})" stroke-width="10" />
      </g>
    </g>`;
  });
  const names = order.map((face) => say(forFace(FACE_SHAPES, face).name));
  return html`<svg
    part="cycle"
    role="img"
    aria-label=${say('turningOrder', { faces: names.join(', ') })}
    viewBox="-50 -50 ${faces * CYCLE_STEP + 100} 100"
  >${tiles}</svg>`;
}

/**
 * A board's score and buttons, in that board's theme and language. It may come before or after its board, and takes
 * the same CSS custom properties.
 *
 * @tag turn-hud
 *
 * @fires {CustomEvent<TurnErrorDetail>} turn-error - One of its figures is not a number.
 *
 * @csspart panel - The grid that holds `stats`, `cycle` and `controls`.
 * @csspart stats - The figures and the meter.
 * @csspart label - Each figure's name.
 * @csspart value - Each figure.
 * @csspart stars - The stars that a stage can still earn.
 * @csspart meter - The progress bar.
 * @csspart cycle - The faces in turning order.
 * @csspart controls - The row of buttons.
 * @csspart button - Each button.
 * @csspart undo - Undo, or Bring back.
 * @csspart redo - Redo.
 * @csspart hint - Hint.
 * @csspart pause - A Blitz's Pause.
 * @csspart resume - A Blitz's Resume.
 * @csspart restart - New, or Restart.
 * @csspart star-limit - The note on Undo and Hint that they would cost a stage its third star.
 * @csspart error - The cause of bad input.
 */
export class TurnHud extends StyledElement {
  static override styles = elementStyles('turn', buttonsCss, hudCss);

  /** The board's id. Left out, it is the first board in the same document or shadow root. */
  @property({ reflect: true }) for?: string;
  /** A best score to show beside the score. The board celebrates when a game without help passes it. */
  @property({ reflect: true, converter: NUMERIC }) best?: number;
  /** A score to reach, shown in place of the free tiles. A Daily's meter fills towards it. */
  @property({ reflect: true, converter: NUMERIC }) target?: number;
  /** A puzzle's fewest turns. */
  @property({ reflect: true, converter: NUMERIC }) par?: number;
  /** Another player's score, shown in place of the target or the free tiles. */
  @property({ reflect: true, converter: NUMERIC }) rival?: number;

  readonly #connection = new HudConnection<Board>(this, 'turn-board', ['turn-change', 'turn-tally']);
  readonly #themes = new ThemeController(this);
  readonly #buttons = new CommandButtons();
  readonly #errors = new InputErrors(this, (message) => emit(this, 'turn-error', { message }));
  #stats?: Stats;
  /** The main figure as it was last shown, and the game that it was of. */
  #shown?: { label: string; value: number; setup: unknown };

  protected override willUpdate(): void {
    for (const name of COMPARISONS) this.#errors.report(name, validateNumber(name, this[name]));
    const comparisons = Object.fromEntries(COMPARISONS.map((name) => [name, readNumber(this[name])]));
    this.#stats = statsOf(this.#connection.board, comparisons);
  }

  protected override render(): TemplateResult {
    const { board } = this.#connection;
    const { state, wording = ENGLISH } = board ?? {};
    const theme = this.#themes.resolve(board?.theme);
    const buttons = this.#buttons;
    return html`<div part="panel" lang=${wording.locale} data-theme=${theme} @keydown=${this.#onKey}>
      ${this.#stats && this.#renderStats(this.#stats, wording)}
      ${this.#renderCycle(state?.action === 'swap' ? 0 : (state?.faces ?? 4), theme, wording)}
      <div part="controls">
        ${buttons.render(board, 'undo')}
        ${buttons.render(board, 'redo')}
        ${buttons.render(board, 'hint')}
        ${state?.mode === 'blitz' ? buttons.render(board, board?.paused ? 'resume' : 'pause') : nothing}
        ${buttons.render(board, 'restart')}
      </div>
      ${this.#errors.render()}
    </div>`;
  }

  /** A button keeps the focus once it is pressed, and the board's keys must go on working. */
  readonly #onKey = (event: KeyboardEvent): void => {
    const { board } = this.#connection;
    if (!board?.state) return;
    if (event.key.startsWith('Arrow') && !event.altKey && !event.metaKey) {
      consumeKey(event);
      board.focus();
    } else {
      onKeyDown(board, event);
    }
  };

  /** It is the largest thing to render, and seldom changes. */
  #renderCycle(faces: number, theme: ThemeName, wording: TurnStrings): unknown {
    if (faces === 0) return nothing;
    return guard([faces, theme, wording], () => renderCycle(translator(wording), faces, theme));
  }

  #renderStats({ main, beside, meter, stars }: Stats, wording: TurnStrings): TemplateResult {
    const say = translator(wording);
    const renderStat = ([label, value]: Stat, index: number): TemplateResult =>
      html`<div>
        <dt part="label">${say(label, { best: Number(this.best) })}</dt>
        <dd part="value" id=${index === 0 ? 'score' : nothing}>${formatValue(value, wording.locale)}${index === 0 && stars !== undefined ? renderStars(stars, say) : nothing}</dd>
      </div>`;
    return html`<div part="stats">
      <dl>${[main, ...beside].map(renderStat)}</dl>
      <div
        class="meter"
        part="meter"
        ?hidden=${!meter}
        role="progressbar"
        aria-label=${meter ? say(meter[0]) : nothing}
        aria-valuenow=${Math.round(100 * (meter?.[1] ?? 0))}
      ><div></div></div>
    </div>`;
  }

  protected override updated(): void {
    const score = this.renderRoot.querySelector<HTMLElement>('#score');
    const element = score?.closest<HTMLElement>('[part=stats]');
    const { board } = this.#connection;
    if (!board?.tally || !this.#stats || !score || !element) return;
    const { main, meter } = this.#stats;
    element.style.setProperty('--_progress', String(meter?.[1] ?? 0));
    element.style.setProperty('--_length', String(score.textContent.length));
    const [label, value] = main;
    const before = this.#shown;
    this.#shown = { label, value, setup: board.setup };
    const rose = before !== undefined && value > before.value;
    if (rose && label === 'scoreNewBest' && before.label === 'scoreBest' && before.setup === board.setup)
      board.dispatchEvent(new Event(BEST_PASSED));
    if (rose && !matchMedia('(prefers-reduced-motion: reduce)').matches) {
      score.animate({ scale: [1.1, 1] }, { duration: 220, easing: 'ease-out' });
    }
  }
}
