import { html, nothing, render, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { renderBar } from '../../../../../app/bar.ts';
import { AppElement } from '../../../../../app/element.ts';
import type { GameScreen } from '../../../../../app/game.ts';
import { Copier } from '../../../../../app/kit/share-sheet.ts';
import { msg, str } from '../../../../../app/text.ts';
import { Announcer } from '../../../../../ui/announcer.ts';
import type { WordsBoard } from '../../../index.ts';
import type { OnlineGame } from '../../../rules/online-game.ts';
import { HelpSheet } from '../../help-sheet.ts';
import { studyLabel } from '../../names.ts';
import { onlineGameAddress } from '../../routes.ts';
import { SAVE_FORMAT } from '../../save-format.ts';
import { typeOnBoard } from '../../type-on-board.ts';
import { ChatController } from '../chat/controller.ts';
import type { OnlineApp, ShownGame } from '../interfaces.ts';
import { noteOnlineGame } from '../last-shown.ts';
import { nameAt, opponentsWithIds, withDeletedNamed } from '../summary.ts';
import { clocksAt } from '../time-left.ts';
import { readDraft, removeStaleDrafts, writeDraft } from './drafts.ts';
import { Ending, renderLeaveButton } from './ending.ts';
import { StatusController } from './status.ts';
import { renderWaitingRoom } from './waiting-room.ts';

/** The screen of one online game, from its invitation to its rematch. */
@customElement('online-screen')
export class OnlineScreen extends AppElement implements GameScreen, ShownGame {
  readonly gameId = SAVE_FORMAT.id;
  readonly address: string;
  readonly board: WordsBoard = Object.assign(document.createElement('words-board'), { id: 'board' });
  readonly announcer = new Announcer(this);
  game: OnlineGame;
  readonly #status: StatusController;
  readonly #chat: ChatController;
  readonly #ending: Ending;
  readonly #copier = new Copier(this);

  constructor(
    readonly online: OnlineApp,
    game: OnlineGame,
  ) {
    super(online.app);
    this.game = game;
    this.address = onlineGameAddress(game.id);
    this.#status = new StatusController(this);
    this.#chat = new ChatController(this);
    this.#ending = new Ending(this);
    this.watch(online.client);
    this.watch(online.push);
    this.listen(window, 'keydown', (event: KeyboardEvent) => typeOnBoard(this.board, event));
    this.listen(this.board, 'words-arrange', () =>
      writeDraft('arrangement', game.id, this.game.over ? '' : this.board.arrangement),
    );
    this.board.addEventListener('words-submit', ({ detail: { turn, move } }) => {
      void online.runOrNotify(() => online.client.moves.add(game.id, turn, move));
    });
  }

  get isOffline(): boolean {
    return this.#status.isOffline;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    noteOnlineGame(this.game.id);
    this.online.client.watch(this.game.id, this.signal);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    removeStaleDrafts(this.online.client);
  }

  async loadMenu(): Promise<TemplateResult> {
    const goHome = (): unknown => {
      this.app.router.closeSheets();
      return this.online.openHome();
    };
    const blockOrReport = html`<button @click=${() => this.online.openBlockOrReportIn(this.game)}>${msg('Block or report')}</button>`;
    return html`<button @click=${() => HelpSheet.open(this.app)}>${msg('How to play')}</button>
      <button @click=${goHome}>${msg('Online games')}</button>
      <button @click=${() => this.online.words.openStudyTools()}>${studyLabel()}</button>
      ${this.#ending.renderMenu()} ${renderLeaveButton(this)} ${opponentsWithIds(this.game).length > 0 ? blockOrReport : nothing}`;
  }

  protected override willUpdate(): void {
    const { board } = this;
    const { games, moves } = this.online.client;
    const game = games.view(this.game.id) ?? this.game;
    if (this.game.status === 'waiting' && game.status === 'playing') {
      const name = nameAt(game, game.toPlay);
      this.announcer.say(
        game.toPlay === game.seat
          ? msg('The game has begun. You play first.')
          : msg(str`The game has begun. ${name} plays first.`),
      );
    }
    this.game = game;
    if (game.status === 'waiting') return;
    this.app.settings.applyTo(board);
    if (!board.remote) board.arrangement = readDraft('arrangement', game.id);
    board.remote = withDeletedNamed(game);
    board.coordinates = Boolean(game.challenge || game.clock);
    board.clocks = clocksAt(this.online.client.now(), game);
    board.pending = moves.pending(game.id)?.move;
  }

  protected override render(): TemplateResult {
    const { app, board } = this;
    const isWaiting = this.game.status === 'waiting';
    const buttons = html`${this.#status.render()}${this.#chat.renderButton()}`;
    const top = html`<div slot="panel" class="words-top ${this.game.clocks?.since ? 'timed' : ''}">
      ${renderBar(app, msg('Online'), buttons)}
      <div class="notices of-move" role="status">${this.#status.renderMoveNotice()}</div>
      ${app.notices.render(() => board.focus())} ${this.#chat.renderPreview()}
    </div>`;
    if (!isWaiting)
      render(html`${top}<words-hud slot="panel" for="board"></words-hud>${this.#ending.renderCard()}`, board);
    const content = isWaiting
      ? html`<div class="waiting">${top}${renderWaitingRoom(this, this.#copier)}</div>`
      : board;
    return html`<main class="words online">${content}${this.#chat.renderBeside()}${this.announcer.render()}</main>`;
  }
}
