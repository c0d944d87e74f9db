import { html, nothing, type PropertyDeclaration, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { quote } from '../../../core/error-messages.ts';
import { elementStyles, emit, StyledElement } from '../../../ui/element.ts';
import { HudConnection } from '../../../ui/hud-connection.ts';
import { InputErrors } from '../../../ui/input-errors.ts';
import { consumeKey } from '../../../ui/keys.ts';
import { formatValue, translator } from '../../../ui/phrases.ts';
import { ThemeController, type ThemeName } from '../../../ui/theme.ts';
import { ENGLISH, type PhraseKey } from '../view/english.ts';
import { ADD_ON, BEST_PASSED, type Board, type Comparisons } from './board-interface.ts';
import buttonsCss from './command-buttons.css?inline';
import { CommandButtons } from './command-buttons.ts';
import { renderCycle } from './cycle.ts';
import hudCss from './hud.css?inline';
import { onKeyDown } from './input.ts';
import { renderStars } from './stars.ts';
import { COMPARISONS, type Stat, type Stats, statsOf } from './stats.ts';

/** The board's phrases or, until there is a board, the English ones. */
type Wording = Board['wording'] | typeof ENGLISH;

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
  /** A best score to show beside the score. The board celebrates when a game without help passes it. Left out, it is the one that `persist` keeps. */
  @property({ reflect: true, converter: NUMERIC }) best?: number;
  /** A score to reach, shown in place of the free tiles. A Daily's meter fills towards it. Left out, a Daily has its next medal's. */
  @property({ reflect: true, converter: NUMERIC }) target?: number;
  /** A puzzle's fewest turns. The packs' puzzles have their own. */
  @property({ reflect: true, converter: NUMERIC }) par?: number;
  /** Another player's score, shown in place of the target or the free tiles. */
  @property({ reflect: true, converter: NUMERIC }) rival?: number;

  readonly #connection = new HudConnection<Board>(this, 'turn-board', ['turn-change', 'turn-tally']);
  readonly #themes = new ThemeController(this);
  readonly #buttons = new CommandButtons();
  readonly #errors = new InputErrors(this, (detail) => emit(this, 'turn-error', detail));
  #comparisons: Comparisons = {};
  #stats?: Stats;
  /** The main figure as it was last shown, and the game that it was of. */
  #shown?: { label: string; value: number; setup: unknown };

  protected override willUpdate(): void {
    const { board } = this.#connection;
    const boardsOwn = board?.[ADD_ON]?.comparisons;
    for (const name of COMPARISONS) {
      this.#errors.report(name, validateNumber(name, this[name]));
      this.#comparisons[name] = readNumber(this[name]) ?? boardsOwn?.[name];
    }
    this.#stats = statsOf(board, this.#comparisons);
  }

  protected override render(): TemplateResult {
    const { board } = this.#connection;
    const { state, wording = ENGLISH } = board ?? {};
    const theme = this.#themes.resolve(board?.theme);
    const buttons = this.#buttons;
    return html`<div part="panel" lang=${wording.locale} data-theme=${theme} @keydown=${this.#onKey}>
      ${this.#stats && this.#renderStats(this.#stats, wording)}
      ${this.#renderCycle(board, theme)}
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
  #renderCycle(board: Board | undefined, theme: ThemeName): unknown {
    const { action, faces = 4 } = board?.state ?? {};
    if (action === 'swap') return nothing;
    const inputs = [faces, theme, board?.wording, board?.[ADD_ON]?.images];
    return guard(inputs, () => renderCycle(board, faces, theme));
  }

  #renderStats({ main, beside, meter, stars }: Stats, wording: Wording): TemplateResult {
    const say = translator<PhraseKey>(wording);
    const renderStat = ([label, value]: Stat, index: number): TemplateResult =>
      html`<div>
        <dt part="label">${say(label, { best: Number(this.#comparisons.best) })}</dt>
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
