import { html, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import type { App } from '../../../../../app/app.ts';
import { fileStamp } from '../../../../../app/kit/format.ts';
import { Sheet } from '../../../../../app/kit/sheet.ts';
import { AsyncAction } from '../../../../../app/kit/tasks.ts';
import { download, renderSwitch } from '../../../../../app/kit/widgets.ts';
import { msg, plural, str } from '../../../../../app/text.ts';
import type { SignedIn } from '../../../../../online/protocol.ts';
import { REPORT_DAYS } from '../../../../../online/safety.ts';
import { SIGNED_OUT } from '../notices.ts';
import { SignedInSheet } from '../sheets/signed-in-sheet.ts';
import { bidiIsolate } from '../summary.ts';

/** Agreeing takes presses in two places, so that no number of taps on one spot can delete an account. */
@customElement('online-deletion-question')
class DeletionQuestion extends Sheet {
  readonly heading = msg('Delete your account?');
  isAgreed = false;
  @state() private isUnderstood = false;

  constructor(
    app: App,
    private readonly loss: string,
  ) {
    super(app);
  }

  protected override render(): TemplateResult {
    const { isUnderstood } = this;
    const toggle = (): void => {
      this.isUnderstood = !isUnderstood;
    };
    return html`<p class="wrap-anywhere">${this.loss}</p>
      <div class="card">${renderSwitch(msg('I understand'), isUnderstood, toggle)}</div>
      <button class="large destructive" aria-disabled=${!isUnderstood} @click=${() => isUnderstood && this.#agree()}>${msg('Delete for good')}</button>
      <button class="primary large" @click=${() => this.close()}>${msg('Cancel')}</button>`;
  }

  #agree(): void {
    this.isAgreed = true;
    this.close();
  }
}

/** Downloading what the server holds on the player, and having it deleted. */
@customElement('online-data-sheet')
export class DataSheet extends SignedInSheet {
  readonly heading = msg('Your data');
  @state() private isDownloaded = false;
  /** The device is signed out before the server has finished. */
  @state() private deletion?: 'under way' | 'done';
  readonly #download = new AsyncAction(this);

  protected override render(): unknown {
    const { deletion } = this;
    if (deletion === 'under way')
      return html`<p class="status empty" role="status">${msg('Deleting your account…')}</p>`;
    if (deletion === 'done')
      return html`<p role="alert">${msg('Your account has been deleted.')}</p>
        <button class="primary large" @click=${() => this.app.router.closeSheets()}>${msg('Done')}</button>`;
    return super.render();
  }

  protected renderSignedIn(player: SignedIn): TemplateResult {
    const { action } = this;
    const days = REPORT_DAYS;
    const { isBusy } = this.#download;
    return html`<div class="stack">
        <button class="primary large" aria-disabled=${isBusy} @click=${() => this.#download.run(() => this.#save())}>${msg('Download my data')}</button>
        <small role="status">${isBusy ? msg('Working…') : this.#describeDownload()}</small>
        ${this.#download.renderError()}
      </div>
      <section>
        <h3>${msg('Deleting your account')}</h3>
        <div class="stack">
          <p>${msg('Your name, messages and rating are erased, and you resign any game under way. Your opponents keep the games, without your name.')}</p>
          <small>${msg(str`A report to the host keeps its copy of a game and its chat for up to ${days} days.`)}</small>
          ${action.renderError()}
          <button class="large" aria-disabled=${isBusy} @click=${() => isBusy || action.run(() => this.#delete(player))}>${msg('Delete my account')}</button>
        </div>
      </section>`;
  }

  #describeDownload(): string {
    return this.isDownloaded
      ? msg('Downloaded.')
      : msg('One file with your games, your messages and all else that the server holds on you.');
  }

  async #save(): Promise<void> {
    const data = await this.client.identity.readData();
    download(`tileturn-account-${fileStamp()}.json`, JSON.stringify(data, undefined, 2));
    this.isDownloaded = true;
  }

  #describeLoss(player: SignedIn): string {
    const count = this.client.games
      .all()
      .filter((game) => game.status === 'playing' && !game.resigned[game.seat]).length;
    const name = bidiIsolate(player.name);
    return [
      msg(str`${name} will be deleted, on every device. This cannot be undone.`),
      count > 0 && plural(msg('You will resign {count} game. | You will resign {count} games.'), { count }),
      !this.isDownloaded && msg('To keep a copy of your games, cancel and download your data first.'),
    ]
      .filter(Boolean)
      .join(' ');
  }

  async #delete(player: SignedIn): Promise<void> {
    const question = new DeletionQuestion(this.app, this.#describeLoss(player));
    await this.app.router.openSheet(question);
    if (!question.isAgreed) return;
    this.deletion = 'under way';
    this.focusHeading();
    try {
      await this.client.identity.deletePlayer(player.id);
      this.deletion = 'done';
      // Being signed out is no news to one who asked for this.
      this.app.notices.hide(SIGNED_OUT);
    } catch (error) {
      this.deletion = undefined;
      throw error;
    }
  }
}
