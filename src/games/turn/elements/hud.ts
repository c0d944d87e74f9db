import { html, nothing, type PropertyDeclaration, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { elementStyles, emit, StyledElement } from '../../../ui/element.ts';
import { HudConnection } from '../../../ui/hud-connection.ts';
import { InputErrors } from '../../../ui/input-errors.ts';
import { readNumber, validateNumber } from '../../../ui/numbers.ts';
import { formatValue } from '../../../ui/phrases.ts';
import { ThemeController, type ThemeName } from '../../../ui/theme.ts';
import type { TurnBoard } from './base-board.ts';
import controlsCss from './command-buttons.css?inline';
import { Controls } from './command-buttons.ts';
import { renderCycle } from './cycle.ts';
import { type Figure, type Figures, figuresOf, YARDSTICKS } from './stats.ts';
import hudCss from './hud.css?inline';
import { english, speaker, type TurnStrings } from './strings.ts';

/** Text that is no number is kept, for the message to quote. */
const NUMERIC: PropertyDeclaration['converter'] = (text) => readNumber(text) ?? text;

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
 * @csspart error - The cause of bad input.
 */
export class TurnHud extends StyledElement {
  static override styles = elementStyles('turn', controlsCss, hudCss);

  /** The board's id. Left out, it is the first board in the same document or shadow root. */
  @property({ reflect: true }) for?: string;
  /** A best score to show beside the score. */
  @property({ reflect: true, converter: NUMERIC }) best?: number;
  /** A score to reach, shown in place of the free tiles. A Daily's meter fills towards it. */
  @property({ reflect: true, converter: NUMERIC }) target?: number;
  /** A puzzle's fewest turns. */
  @property({ reflect: true, converter: NUMERIC }) par?: number;
  /** Another player's score, shown in place of the target or the free tiles. */
  @property({ reflect: true, converter: NUMERIC }) rival?: number;

  readonly #link = new HudConnection<TurnBoard>(this, 'turn-board', ['turn-change', 'turn-tally']);
  readonly #themes = new ThemeController(this);
  readonly #controls = new Controls();
  readonly #faults = new InputErrors(this, (message) => emit(this, 'turn-error', { message }));
  #figures?: Figures;
  #shownScore?: number;

  protected override willUpdate(): void {
    for (const name of YARDSTICKS) this.#faults.report(name, validateNumber(name, this[name]));
    const yardsticks = Object.fromEntries(YARDSTICKS.map((name) => [name, readNumber(this[name])]));
    this.#figures = figuresOf(this.#link.board, yardsticks);
  }

  protected override render(): TemplateResult {
    const { board } = this.#link;
    const { state, wording = english() } = board ?? {};
    const theme = this.#themes.resolve(board?.theme);
    const controls = this.#controls;
    return html`<div part="panel" lang=${wording.locale} data-theme=${theme}>
      ${this.#figures && this.#renderStats(this.#figures, wording)}
      ${this.#renderCycle(state?.action === 'swap' ? 0 : (state?.faces ?? 4), theme, wording)}
      <div part="controls">
        ${controls.render(board, 'undo')}
        ${controls.render(board, 'redo')}
        ${controls.render(board, 'hint')}
        ${state?.mode === 'blitz' ? controls.render(board, board?.paused ? 'resume' : 'pause') : nothing}
        ${controls.render(board, 'restart')}
      </div>
      ${this.#faults.render()}
    </div>`;
  }

  /** It is the largest thing to render, and seldom changes. */
  #renderCycle(faces: number, theme: ThemeName, wording: TurnStrings): unknown {
    if (faces === 0) return nothing;
    return guard([faces, theme, wording], () => renderCycle(speaker(wording), faces, theme));
  }

  #renderStats({ main, beside, meter }: Figures, wording: TurnStrings): TemplateResult {
    const say = speaker(wording);
    const renderFigure = ([label, value]: Figure, index: number): TemplateResult =>
      html`<div>
        <dt part="label">${say(label, { best: Number(this.best) })}</dt>
        <dd part="value" id=${index === 0 ? 'score' : nothing}>${formatValue(value, wording.locale)}</dd>
      </div>`;
    return html`<div part="stats">
      <dl>${[main, ...beside].map(renderFigure)}</dl>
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
    const stats = score?.closest<HTMLElement>('[part=stats]');
    if (!this.#link.board?.tally || !this.#figures || !score || !stats) return;
    const { main, meter } = this.#figures;
    stats.style.setProperty('--_progress', String(meter?.[1] ?? 0));
    stats.style.setProperty('--_length', String(score.textContent.length));
    const rose = main[1] > (this.#shownScore ?? Infinity);
    this.#shownScore = main[1];
    if (rose && !matchMedia('(prefers-reduced-motion: reduce)').matches) {
      score.animate({ scale: [1.1, 1] }, { duration: 220, easing: 'ease-out' });
    }
  }
}
