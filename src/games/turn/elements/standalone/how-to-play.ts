import { html, nothing, type TemplateResult } from 'lit';
import { consumeKey } from '../../../../ui/keys.ts';
import { CRATE, GEAR, isMirror, isShield } from '../../rules/journey/stage.ts';
import type { State } from '../../rules/state.ts';
import { EMPTY, isLocked } from '../../rules/tile.ts';
import { renderCycle } from '../cycle.ts';
import { renderCard } from '../overlays.ts';
import type { Cause, Context } from './context.ts';

type Phrase = Parameters<Context['say']>[0];

export const lessonFor = ({ action }: State): Phrase => (action === 'swap' ? 'lessonSwap' : 'lessonTurn');

function goalOf({ mode, action }: State): Phrase {
  if (mode === 'journey') return 'howToAim';
  if (mode === 'puzzle') return 'goalPuzzle';
  if (mode === 'daily') return 'goalDaily';
  if (mode === 'blitz') return 'goalBlitz';
  return action === 'swap' ? 'goalSwap' : 'goalTurn';
}

/** Only those that this game has a use for. */
function rulesOf(state: State): Phrase[] {
  const { mode, action, locks, tiles } = state;
  const pieces = state.stage?.pieces ?? [];
  const missesLock = action === 'turn' && locks > 0;
  const rules: [Phrase, applies: boolean][] = [
    [goalOf(state), true],
    ['ruleCascades', mode !== 'puzzle' && mode !== 'journey'],
    ['ruleVolleys', pieces.includes(CRATE)],
    ['ruleShields', pieces.some(isShield)],
    ['ruleMirrors', pieces.some(isMirror)],
    ['ruleGears', pieces.includes(GEAR)],
    ['ruleLocks', missesLock],
    ['ruleLockedTiles', !missesLock && tiles.some((tile) => tile !== EMPTY && isLocked(tile))],
  ];
  return rules.filter(([, applies]) => applies).map(([rule]) => rule);
}

/** The card with the rules of the game on the board, and the button that opens it. */
export class HowToPlay {
  #isOpen = false;
  #hasStoppedClock = false;

  constructor(private readonly context: Context) {
    context.board.addEventListener('keydown', (event) => {
      if (event.key !== 'Escape' || !this.#isOpen) return;
      consumeKey(event);
      this.#close();
    });
  }

  onChange(cause: Cause): void {
    // Opening it pauses a Blitz.
    if (cause !== 'pause') this.#isOpen = false;
  }

  /** With no line beside it, it has room for its name. */
  renderButton(showsName: boolean): TemplateResult {
    const name = this.context.say('howToPlay');
    const onClick = (): unknown => (this.#isOpen ? this.#close() : this.#open());
    return html`<button type="button" part="help" title=${name} aria-label=${name} aria-expanded=${this.#isOpen} @click=${onClick}>
      <i>?</i>${showsName ? name : nothing}
    </button>`;
  }

  renderCard(): TemplateResult | undefined {
    const { board, presenter, say } = this.context;
    const { state } = board;
    if (!this.#isOpen || !state || board.readonly) return undefined;
    const body = html`${state.action === 'turn' ? renderCycle(board, state.faces, presenter.theme) : nothing}
      <ul>${rulesOf(state).map((rule) => html`<li>${say(rule, { count: state.locks })}</li>`)}</ul>`;
    return renderCard(say, ['howToPlay', lessonFor(state)], body, 'dismiss', () => {
      presenter.input.expectDoubleTap();
      this.#close();
    });
  }

  async #open(): Promise<void> {
    const { board } = this.context;
    this.#isOpen = true;
    board.requestUpdate();
    this.#hasStoppedClock = Boolean(await board.pause());
    await board.updateComplete;
    board.focus();
  }

  #close(): void {
    const { board } = this.context;
    this.#isOpen = false;
    board.requestUpdate();
    if (this.#hasStoppedClock) void board.resume();
  }
}
