import { html, LitElement, nothing, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { HudLink } from '../../ui/hud-link.ts';
import { elementStyles } from '../../ui/styles.ts';
import { ThemeController } from '../../ui/theme.ts';
import { formatNumber } from '../view/speech.ts';
import type { TurnBoard } from './board.ts';
import { renderCycle } from './cycle.ts';
import hudCss from './hud.css?inline';
import { wakeSound } from './load-flourishes.ts';
import { DOUBLE_TAP_MS } from './taps.ts';

const ICONS = {
  undo: 'M9 4L4 9l5 5M4 9h10a5.5 5.5 0 0 1 0 11h-3',
  redo: 'M15 4l5 5-5 5M20 9H10a5.5 5.5 0 0 0 0 11h3',
  hint: 'M9 16.5c0-2.5-3-3.5-3-7.5a6 6 0 0 1 12 0c0 4-3 5-3 7.5zM10 20.5h4',
  restart: 'M12 5v14M5 12h14',
};

/**
 * The score and the buttons of a `<turn-board>`. It uses only the board's public API.
 *
 * @csspart panel - The grid that holds the other parts.
 * @csspart stats - The score, the level, the free tiles and the progress bar.
 * @csspart cycle - The faces in turning order.
 * @csspart controls - Undo, Redo, Hint and New.
 */
export class TurnHud extends LitElement {
  static override styles = elementStyles(hudCss);

  /** The board's id. Left out, it is the first board beside the HUD. */
  @property() for?: string;
  /** A best score to show beside the score. */
  @property({ type: Number }) best?: number;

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
        ${this.#renderButton('Hint', 'hint', isPlayable && !state?.over)}
        ${this.#renderButton('New', 'restart', isPlayable)}
      </div>
    </div>`;
  }

  #renderStats(board: TurnBoard | undefined): TemplateResult {
    const { score = 0, level = 1, free = 0 } = board?.tally ?? {};
    const hasLevels = (board?.state?.mode ?? 'levels') === 'levels';
    const hasLocks = board?.state?.action !== 'swap';
    const best = this.best ? ` · best ${formatNumber(this.best)}` : '';
    return html`<div part="stats">
      <dl>
        <div><dt>Score${board?.assisted ? ' · assisted' : best}</dt><dd id="score">${formatNumber(score)}</dd></div>
        <div><dt>${hasLevels ? 'Level' : 'Turns'}</dt><dd>${hasLevels ? level : board?.state?.turns}</dd></div>
        ${hasLocks ? html`<div><dt>Free tiles</dt><dd>${free}</dd></div>` : nothing}
      </dl>
      <div
        class="meter"
        ?hidden=${!hasLocks}
        role="progressbar"
        aria-label=${hasLevels ? 'Progress to the next level' : 'Share of tiles that are free'}
        aria-valuenow=${Math.round(100 * (board?.tally?.progress ?? 0))}
      ><div></div></div>
    </div>`;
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
      <svg viewBox="0 0 24 24" aria-hidden="true"><path d=${ICONS[command]} /></svg>${label}
    </button>`;
  }

  protected override updated(): void {
    const tally = this.#link.board?.tally;
    const stats = this.renderRoot.querySelector<HTMLElement>('[part=stats]');
    if (!tally || !stats) return;
    stats.style.setProperty('--_progress', String(tally.progress));
    stats.style.setProperty('--_length', String(formatNumber(tally.score).length));
    const rose = tally.score > (this.#shownScore ?? Infinity);
    this.#shownScore = tally.score;
    if (rose && !matchMedia('(prefers-reduced-motion: reduce)').matches) {
      stats.querySelector('#score')?.animate({ scale: [1.1, 1] }, { duration: 220, easing: 'ease-out' });
    }
  }
}
