import '../register-app-tags.ts';
import './screen.css';
import { html, nothing, render, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { renderBar } from '../../../app/bar.ts';
import { AppElement } from '../../../app/element.ts';
import type { GameScreen } from '../../../app/game.ts';
import { icon, MAP_ICON } from '../../../app/kit/icons.ts';
import type { Save } from '../../../app/storage/save.ts';
import { msg } from '../../../app/text.ts';
import type { TurnBoard, TurnChangeDetail, TurnRequestDetail } from '../index.ts';
import { matchingMoves, type State } from '../rules/index.ts';
import { GAME } from '../rules/modes.ts';
import type { CostlyCommand } from './assist-warning.ts';
import { loadRestOfTurn } from './load.ts';
import type { ModeControllers } from './mode-controllers.ts';
import { MODES_WITH_CONTROLLER, nameOfMode, translatedStage } from './modes.ts';
import { formatRoute, REPLAY_ADDRESS } from './routes.ts';
import { canRank, restartsFromLink, SIDE } from './save.ts';
import type { TurnApp } from './turn-app.ts';

const TEACHING_TURNS = 8;

/** The one line under the board: the rule at first, and later only what needs explaining. */
function coachLine(state: State, change: TurnChangeDetail | undefined, stageTip?: string): string {
  if (state.over) return '';
  if (state.mode === 'blitz' && state.turns === 0) return msg('You have 90 seconds, from your first turn.');
  if (state.action === 'swap') return msg('Swap two neighbours to line up three alike.');
  const tip = state.stage && (stageTip ?? msg('Matched tiles fly the way they point.'));
  if (tip && state.turns === 0) return tip;
  if (matchingMoves(state).length === 0) return msg('Nothing matches now. Spend a turn to set a match up.');
  if (tip) return tip;
  if (state.turns > TEACHING_TURNS) return '';
  if (change?.cause === 'move' && change.events.some((event) => event.type === 'lock')) {
    return msg('A miss locks tiles. Matches still clear them.');
  }
  return msg('Tap a tile to turn it. Line up three alike.');
}

/** Whether a command would take a game off the best scores, or could cost a star or make a Daily's result assisted. */
function mayCostResult(
  board: TurnBoard,
  save: Save,
  command: TurnRequestDetail['command'],
): command is CostlyCommand {
  const isHelp = command === 'hint' || (command === 'undo' && save.turns > 0);
  if (save.over || board.assisted) return false;
  if (save.mode !== 'daily') return isHelp && (save.mode === 'journey' || canRank(board, save.mode));
  return !save.side && (isHelp || (command === 'restart' && save.turns > 0));
}

/** Turn's game screen: the bar, the board, the coach's line and the HUD. */
@customElement('turn-screen')
export class TurnScreen extends AppElement implements GameScreen {
  readonly gameId = GAME;
  readonly board: TurnBoard;
  /** Loaded when a game first needs them. */
  @state() private controllers?: ModeControllers;

  constructor(private readonly turn: TurnApp) {
    super(turn.app);
    this.board = turn.session.board;
    this.board.id = 'board';
    turn.session.addEventListener('change', () => void this.#loadControllersIfNeeded());
    this.board.addEventListener('turn-request', (event) => this.#onRequest(event));
    this.listen(document, 'visibilitychange', () => document.hidden || turn.session.openLatest());
  }

  get address(): string | undefined {
    const save = this.turn.session.autosave.current;
    if (!save) return undefined;
    // A link would start its game again, and a reload must show the ending.
    const link = restartsFromLink(save) ? '' : save.link;
    if (!save.side) return formatRoute({ mode: save.mode, link });
    return link ? `${REPLAY_ADDRESS}/${link}` : formatRoute({ mode: SIDE, link });
  }

  get needsAddress(): boolean {
    return this.turn.session.autosave.current?.side !== undefined;
  }

  async loadMenu(): Promise<unknown> {
    return (await loadRestOfTurn()).renderMenu(this.turn);
  }

  pause(): Promise<unknown> {
    return this.board.pause();
  }

  protected override render(): TemplateResult {
    const { app, board } = this;
    const { session } = this.turn;
    const { state } = board;
    const { title, tip, line, ending, marks, target, par, rival } = this.controllers?.additions() ?? {};
    // Until the controllers are here, only its link says which stage this is.
    const stageId = new URLSearchParams(session.autosave.current?.link).get('stage');
    const stage = state?.stage && translatedStage(stageId, state.stage);
    // The session owns the board, so this template cannot bind its properties and its children.
    board.marks = marks;
    render(ending ?? nothing, board);
    return html`<main data-mode=${state?.mode ?? nothing}>
      ${renderBar(app, title ?? stage?.name ?? nameOfMode(state?.mode ?? 'journey'), stage && this.#renderMapButton())}
      ${session.started ? board : nothing}
      <p class="coach" aria-live=${state?.mode === 'puzzle' || stage ? 'polite' : nothing}>${line ?? (state && coachLine(state, session.lastChange, tip ?? stage?.tip))}</p>
      ${app.notices.render(() => board.focus())}
      <turn-hud for="board" .best=${session.best} .target=${target} .par=${par} .rival=${rival} ?hidden=${!state}></turn-hud>
    </main>`;
  }

  #renderMapButton(): TemplateResult {
    const open = (): unknown =>
      this.app.runWhenLoaded(loadRestOfTurn(), ({ MapSheet }) => MapSheet.open(this.turn));
    return html`<button class="round" aria-label=${msg('Map')} title=${msg('Map')} @click=${open}>${icon(MAP_ICON)}</button>`;
  }

  #onRequest(event: CustomEvent<TurnRequestDetail>): void {
    const { command, source } = event.detail;
    const save = this.turn.session.autosave.current;
    if (!save) return;
    if (command === 'restart' && source === 'card' && save.link && !save.side && restartsFromLink(save)) {
      // The board itself would deal a new seed.
      event.preventDefault();
      void this.turn.session.playAgain(save);
    } else if (mayCostResult(this.board, save, command)) {
      event.preventDefault();
      void this.app.runWhenLoaded(loadRestOfTurn(), (rest) => rest.runAfterWarning(this.turn, save, command));
    }
  }

  /** If they cannot be loaded, the game goes on without them, and the next change tries again. */
  async #loadControllersIfNeeded(): Promise<void> {
    const save = this.turn.session.autosave.current;
    // Journey's waits for a move, so that a first visit needs no further download.
    const isStageBegun = save?.mode === 'journey' && save.turns > 0;
    const isNeeded =
      isStageBegun || (save && (save.over || save.side || MODES_WITH_CONTROLLER.includes(save.mode)));
    if (this.controllers || !isNeeded) return;
    const rest = await loadRestOfTurn().catch(() => undefined);
    this.controllers ??= rest && new rest.ModeControllers(this.turn, this);
  }
}
