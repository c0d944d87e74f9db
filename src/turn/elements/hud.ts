import { html, LitElement, nothing, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { HudLink } from '../../ui/hud-link.ts';
import { elementStyles } from '../../ui/styles.ts';
import { ThemeController } from '../../ui/theme.ts';
import { hasFixedBoard } from '../rules/modes.ts';
import { formatNumber } from '../view/speech.ts';
import type { TurnBoard } from './board.ts';
import { renderCycle } from './cycle.ts';
import { type Figure, figuresOf } from './figures.ts';
import hudCss from './hud.css?inline';
import { wakeSound } from './load-flourishes.ts';
import { DOUBLE_TAP_MS } from './taps.ts';

const ICONS = {
  undo: 'M9 4L4 9l5 5M4 9h10a5.5 5.5 0 0 1 0 11h-3',
  redo: 'M15 4l5 5-5 5M20 9H10a5.5 5.5 0 0 0 0 11h3',
  hint: 'M9 16.5c0-2.5-3-3.5-3-7.5a6 6 0 0 1 12 0c0 4-3 5-3 7.5zM10 20.5h4',
  restart: 'M12 5v14M5 12h14',
  pause: 'M8 5v14M16 5v14',
  resume: 'M8 5l11 7-11 7z',
};
const RESTART_ICON = 'M5 5v5h5M5 10a7.5 7.5 0 1 1 .5 5';

/**
 * The score and the buttons of a `<turn-board>`. It uses only the board's public API.
 *
 * @csspart panel - The grid that holds the other parts.
 * @csspart stats - The score, the mode's other figures and the progress bar.
 * @csspart cycle - The faces in turning order.
 * @csspart controls - Undo, Redo, Hint, New and, in a Blitz, Pause.
 */
export class TurnHud extends LitElement {
  static override styles = elementStyles(hudCss);

  /** The board's id. Left out, it is the first board beside the HUD. */
  @property() for?: string;
  /** A best score to show beside the score. */
  @property({ type: Number }) best?: number;
  /** A score to reach. */
  @property({ type: Number }) target?: number;
  /** A puzzle's fewest turns. */
  @property({ type: Number }) par?: number;
  /** Another player's score, shown in place of the target. */
  @property({ type: Number }) rival?: number;

  readonly #link = new HudLink<TurnBoard>(this, 'turn-board', ['turn-change', 'turn-tally']);
  readonly #themes = new ThemeController(this);
  #shownScore?: number;
  #broughtBackAt = -Infinity;

  protected override render(): TemplateResult {
    const { board } = this.#link;
    const theme = this.#themes.resolve(board?.theme);
    const state = board?.state;
    const isPlayable = Boolean(state && !board.readonly);
    const bringsBack = state?.turns === 0 && board?.canUndo;
    return html`<div part="panel" data-theme=${theme}>
      ${this.#renderStats(board)}
      ${state?.action === 'swap' ? nothing : renderCycle(state?.faces ?? 4, theme)}
      <div part="controls">
        ${this.#renderButton(bringsBack ? 'Bring back' : 'Undo', 'undo', isPlayable && board?.canUndo)}
        ${this.#renderButton('Redo', 'redo', isPlayable && board?.canRedo)}
        ${this.#renderButton('Hint', 'hint', isPlayable && !state?.over && !board?.paused)}
        ${state?.mode === 'blitz' ? this.#renderPause(board, isPlayable && !state.over) : nothing}
        ${this.#renderButton(state && hasFixedBoard(state.mode) ? 'Restart' : 'New', 'restart', isPlayable)}
      </div>
    </div>`;
  }

  #renderStats(board: TurnBoard | undefined): TemplateResult {
    const { main, beside, meter } = figuresOf(board, this);
    const renderFigure = ([label, value]: Figure): TemplateResult =>
      html`<div><dt>${label}</dt><dd id=${label === main[0] ? 'score' : nothing}>${formatNumber(value)}</dd></div>`;
    return html`<div part="stats">
      <dl>${[main, ...beside].map(renderFigure)}</dl>
      <div
        class="meter"
        ?hidden=${!meter}
        role="progressbar"
        aria-label=${meter?.[0] ?? nothing}
        aria-valuenow=${Math.round(100 * (meter?.[1] ?? 0))}
      ><div></div></div>
    </div>`;
  }

  #renderPause(board: TurnBoard | undefined, isLive: boolean): TemplateResult {
    if (board?.paused) return this.#renderButton('Resume', 'resume', isLive);
    return this.#renderButton('Pause', 'pause', isLive && Boolean(board?.state?.turns || board?.canRedo));
  }

  /** A button is marked as disabled, and not made so, since that would throw its focus away. */
  #renderButton(label: string, command: keyof typeof ICONS, enabled = false): TemplateResult {
    const onClick = (): void => {
      const { board } = this.#link;
      if (!enabled || !board) return;
      // Bring back turns into Undo under the finger, and a second tap would mark the rescued game as assisted.
      if (label === 'Bring back') this.#broughtBackAt = performance.now();
      if (label === 'Undo' && performance.now() - this.#broughtBackAt < DOUBLE_TAP_MS) return;
      wakeSound(board);
      void board[command]();
    };
    return html`<button type="button" aria-disabled=${!enabled} @click=${onClick}>
      <svg viewBox="0 0 24 24" aria-hidden="true"><path d=${label === 'Restart' ? RESTART_ICON : ICONS[command]} /></svg>${label}
    </button>`;
  }

  protected override updated(): void {
    const stats = this.renderRoot.querySelector<HTMLElement>('[part=stats]');
    if (!this.#link.board?.tally || !stats) return;
    const { main, meter } = figuresOf(this.#link.board, this);
    stats.style.setProperty('--_progress', String(meter?.[1] ?? 0));
    stats.style.setProperty('--_length', String(formatNumber(main[1]).length));
    const rose = main[1] > (this.#shownScore ?? Infinity);
    this.#shownScore = main[1];
    if (rose && !matchMedia('(prefers-reduced-motion: reduce)').matches) {
      stats.querySelector('#score')?.animate({ scale: [1.1, 1] }, { duration: 220, easing: 'ease-out' });
    }
  }
}
