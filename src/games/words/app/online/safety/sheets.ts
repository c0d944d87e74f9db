// Blocking and reporting a player, and the list of those who are blocked.
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import { ask } from '../../../../../app/kit/question-sheet.ts';
import { msg, str } from '../../../../../app/text.ts';
import { LONGEST_REASON, type NamedPlayer, REPORT_DAYS, type Report } from '../../../../../online/safety.ts';
import type { WordsSummary } from '../../../rules/online-game.ts';
import { RESIGN } from '../../../rules/parse-move.ts';
import { renderVerbatim } from '../../summary.ts';
import type { OnlineApp } from '../interfaces.ts';
import { OnlineSheet } from '../sheets/online-sheet.ts';
import { SignedInSheet } from '../sheets/signed-in-sheet.ts';
import { opponentsWithIds } from '../summary.ts';

/** What can be done about one player, who may be an opponent in `game`. */
@customElement('online-block-or-report-sheet')
export class BlockOrReportSheet extends OnlineSheet {
  readonly heading = msg('Block or report');
  @state() private isReported = false;

  constructor(
    online: OnlineApp,
    private readonly player: NamedPlayer,
    private readonly game?: string,
  ) {
    super(online);
    // Without the list the sheet offers to block, which does no harm twice.
    online.client.blocks.load().catch(() => {});
  }

  protected override render(): TemplateResult {
    const { id, name } = this.player;
    const isBlocked = this.client.blocks.has(id);
    const toggle = (): unknown => this.action.run(() => this.client.setBlocked(id, !isBlocked));
    const report = html`<button class="large" @click=${() => this.#report()}>${msg('Report')}</button>
      <small>${msg('Tells the host of this server, who can rename or ban a player.')}</small>`;
    return html`<p class="lead-in wrap-anywhere">${renderVerbatim(name)}</p>
      <div class="stack">
        <button class="large" aria-disabled=${this.action.isBusy} @click=${toggle}>${isBlocked ? msg('Unblock') : msg('Block')}</button>
        <small role="status">${
          isBlocked
            ? msg('Blocked. You no longer see each other’s messages, open games or invitations.')
            : msg('You will not see each other’s messages, open games or invitations. They are not told.')
        }</small>
        ${this.action.renderError()} ${isBlocked ? this.#renderResign() : nothing}
      </div>
      <div class="stack">
        ${this.isReported ? nothing : report}
        <p role="status" class="status">${this.isReported ? html`<b>${msg('Your report has been sent to the host.')}</b>` : nothing}</p>
      </div>`;
  }

  #renderResign(): unknown {
    const game = this.game === undefined ? undefined : this.client.games.view(this.game);
    if (game?.status !== 'playing' || game.resigned[game.seat]) return nothing;
    return html`<div class="card">
      <p class="line">${msg('The game goes on.')} <button @click=${() => this.#resign(game)}>${msg('Resign')}</button></p>
    </div>`;
  }

  async #resign({ id, turn }: WordsSummary): Promise<void> {
    const isAgreed = await ask(this.app, {
      heading: msg('Resign this game?'),
      text: msg('It will count as a loss.'),
      yes: msg('Resign'),
      no: msg('Play on'),
    });
    if (!isAgreed) return;
    this.app.router.closeSheets();
    await this.online.runOrNotify(() => this.client.moves.add(id, turn, RESIGN));
  }

  async #report(): Promise<void> {
    await ReportSheet.open(this.online, this.player, this.game, () => {
      this.isReported = true;
    });
    if (this.isReported) this.focusHeading();
  }
}

@customElement('online-report-sheet')
class ReportSheet extends OnlineSheet {
  readonly heading = msg('Report a player');
  override readonly canReopen = false;

  constructor(
    online: OnlineApp,
    private readonly player: NamedPlayer,
    private readonly game: string | undefined,
    private readonly onSent: () => void,
  ) {
    super(online);
  }

  protected override render(): TemplateResult {
    const days = REPORT_DAYS;
    return html`<p class="lead-in wrap-anywhere">${renderVerbatim(this.player.name)}</p>
      <form class="stack" @submit=${this.action.onSubmit((field) => this.#send(field('reason')))}>
        <label class="field">
          ${msg('What is wrong? (optional)')}
          <textarea name="reason" dir="auto" rows="3" maxlength=${LONGEST_REASON}></textarea>
        </label>
        <small>${
          this.game
            ? msg(str`The host gets both names, this game and its chat, and keeps them for ${days} days.`)
            : msg(str`The host gets both names, and keeps them for ${days} days.`)
        } ${msg('The player is not told.')}</small>
        ${this.renderSubmit(msg('Send report'))}
      </form>`;
  }

  async #send(reason: string): Promise<void> {
    const report: Report = { player: this.player.id, game: this.game, reason };
    await this.client.identity.ask('POST', 'reports', report);
    this.onSent();
    this.close();
  }
}

@customElement('online-opponents-sheet')
class OpponentsSheet extends OnlineSheet {
  readonly heading = msg('Which player?');

  constructor(
    online: OnlineApp,
    private readonly opponents: readonly NamedPlayer[],
    private readonly game: string,
  ) {
    super(online);
  }

  protected override render(): TemplateResult {
    const renderOpponent = (player: NamedPlayer): TemplateResult =>
      html`<button class="large wrap-anywhere" @click=${() => BlockOrReportSheet.open(this.online, player, this.game)}>
        ${renderVerbatim(player.name)}
        ${this.client.blocks.has(player.id) ? html`<small>${msg('Blocked')}</small>` : nothing}
      </button>`;
    return html`<div class="stack">${this.opponents.map(renderOpponent)}</div>`;
  }
}

/** Asks which, if there are several. */
export function chooseOpponent(online: OnlineApp, game: WordsSummary): Promise<void> {
  const opponents = opponentsWithIds(game);
  const [only, second] = opponents;
  if (!only) return Promise.resolve();
  return second
    ? OpponentsSheet.open(online, opponents, game.id)
    : BlockOrReportSheet.open(online, only, game.id);
}

@customElement('online-blocked-sheet')
export class BlockedSheet extends SignedInSheet {
  readonly heading = msg('Blocked players');
  readonly #loading = this.load(() => this.client.blocks.load());

  protected renderSignedIn(): unknown {
    return this.#loading.render({
      pending: () => html`<p class="status empty">${msg('Loading…')}</p>`,
      error: (error) => this.renderLoadFailure(error, this.#loading),
      complete: () => this.#renderList(this.client.blocks.all),
    });
  }

  #renderList(blocked: readonly NamedPlayer[]): TemplateResult {
    if (blocked.length === 0)
      return html`<p class="status empty">${msg('You have blocked nobody. To block an opponent, open the game’s menu.')}</p>`;
    const renderPlayer = ({ id, name }: NamedPlayer): TemplateResult => html`<li class="line">
      <span class="wrap-anywhere">${renderVerbatim(name)}</span>
      <button aria-label=${msg(str`Unblock ${name}`)} @click=${() => this.action.run(() => this.#unblock(id))}>${msg('Unblock')}</button>
    </li>`;
    return html`${this.action.renderError()}
      <ul class="card devices">${repeat(blocked, ({ id }) => id, renderPlayer)}</ul>`;
  }

  async #unblock(id: string): Promise<void> {
    await this.client.setBlocked(id, false);
    this.focusHeading();
  }
}
