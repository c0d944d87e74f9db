import { html, nothing, type TemplateResult } from 'lit';
import { wakeAudio } from '../../../ui/audio-context.ts';
import { translator } from '../../../ui/phrases.ts';
import { canEarnAllStars } from '../rules/journey/stage.ts';
import { hasFixedBoard } from '../rules/modes.ts';
import { ENGLISH, type PhraseKey } from '../view/english.ts';
import type { Board } from './board-interface.ts';
import { type Command, DOUBLE_TAP_MS, requestCommand } from './input.ts';

const ICONS = {
  undo: 'M9 4L4 9l5 5M4 9h10a5.5 5.5 0 0 1 0 11h-3',
  redo: 'M15 4l5 5-5 5M20 9H10a5.5 5.5 0 0 0 0 11h3',
  hint: 'M9 16.5c0-2.5-3-3.5-3-7.5a6 6 0 0 1 12 0c0 4-3 5-3 7.5zM10 20.5h4',
  restart: 'M12 5v14M5 12h14',
  pause: 'M8 5v14M16 5v14',
  resume: 'M8 5l11 7-11 7z',
};
const RESTART_ICON = 'M5 5v5h5M5 10a7.5 7.5 0 1 1 .5 5';
const BUSY_ICON = 'M12 4a8 8 0 1 0 8 8';

/** A command's label now, and whether it would do anything. */
function stateOf(board: Board | undefined, command: Command): [label: PhraseKey, isAvailable: unknown] {
  const { state, canUndo, canRedo, paused, findingHint } = board ?? {};
  switch (command) {
    case 'undo':
      return [state?.turns === 0 && canUndo ? 'bringBack' : 'undo', canUndo];
    case 'redo':
      return [command, canRedo];
    case 'hint':
      return [command, !state?.over && !paused && !findingHint];
    case 'restart':
      return [state && (state.stage || hasFixedBoard(state.mode)) ? 'restart' : 'newGame', true];
    default:
      return [command, !state?.over && (paused || state?.turns || canRedo)];
  }
}

/** Whether a command would keep a stage from the three stars that it can still earn. */
function costsStar({ state, assisted }: Board, label: PhraseKey): boolean {
  if (!state?.stage || state.over || (label !== 'hint' && label !== 'undo')) return false;
  return !assisted && canEarnAllStars(state.stage, state.turns);
}

/** The buttons for a board's commands, in its HUD or its bar. */
export class CommandButtons {
  #broughtBackAt = -Infinity;

  /** Uses `aria-disabled`, since a `disabled` button would lose focus. */
  render(board: Board | undefined, command: Command): TemplateResult {
    const [label, isAvailable] = stateOf(board, command);
    const enabled = board?.state && !board.readonly && isAvailable;
    const isBusy = command === 'hint' && board?.findingHint;
    const icon = label === 'restart' ? RESTART_ICON : ICONS[command];
    const onClick = (): void => {
      if (!enabled) return;
      // Bring back turns into Undo under the finger, and a second tap would mark the restored game as assisted.
      if (label === 'bringBack') this.#broughtBackAt = performance.now();
      if (label === 'undo' && performance.now() - this.#broughtBackAt < DOUBLE_TAP_MS) return;
      if (!board.muted) wakeAudio();
      requestCommand(board, command, 'button');
    };
    const say = translator<PhraseKey>(board?.wording ?? ENGLISH);
    const warning = enabled && costsStar(board, label) ? say('starLimitDetail') : undefined;
    return html`<button type="button" class="control" part="button ${command}" aria-disabled=${!enabled} aria-busy=${isBusy || nothing} title=${warning ?? nothing} @click=${onClick}>
      <svg viewBox="0 0 24 24" aria-hidden="true"><path d=${isBusy ? BUSY_ICON : icon} /></svg>
      <span>${say(label)}</span>
      ${warning ? html`<small part="star-limit" aria-hidden="true">${say('starLimit')}</small>` : nothing}
    </button>`;
  }
}
