import type { Task } from '@lit/task';
import { html, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { Sheet } from '../../../../../app/kit/sheet.ts';
import { AsyncAction } from '../../../../../app/kit/tasks.ts';
import { explain, msg } from '../../../../../app/text.ts';
import type { WordsClient } from '../client.ts';
import type { OnlineApp } from '../interfaces.ts';

/** A sheet of online play, which follows the client. */
export abstract class OnlineSheet extends Sheet {
  protected readonly client: WordsClient;
  protected readonly action = new AsyncAction(this);
  @state() private isWithoutStorage = false;

  constructor(protected readonly online: OnlineApp) {
    super(online.app);
    this.client = online.client;
    this.watch(online.client);
  }

  /** Takes the place of a form with the name field, for as long as the device may have a player after all. */
  protected renderIfUnread(): TemplateResult | undefined {
    const { identity, stores } = this.client;
    if (stores.isLoaded || identity.player || this.isWithoutStorage) return undefined;
    const tryAgain = async (): Promise<void> => {
      await stores.loading.run();
      if (!stores.isLoaded)
        throw new Error(msg('It still cannot be read. Check that this site may store data.'));
      this.focusHeading();
    };
    const goOn = (): void => {
      this.isWithoutStorage = true;
      this.focusHeading();
    };
    return html`<p class="card caution" role="alert">
        ${msg('This device’s storage could not be read. If you were signed in here, nothing has been erased, and your games will be back as soon as it can be.')}
      </p>
      <form class="stack" @submit=${this.action.onSubmit(tryAgain)}>${this.renderSubmit(msg('Try again'))}</form>
      <button class="large" @click=${goOn}>${msg('Play for this visit only')}</button>`;
  }

  /** The form's main button, under the reason why it last failed. */
  protected renderSubmit(label: string): TemplateResult {
    return html`${this.action.renderError()} <button class="primary large" aria-disabled=${this.action.isBusy}>${label}</button>`;
  }

  /** Takes the place of what `task` could not load. */
  protected renderLoadFailure(error: unknown, task: Pick<Task, 'run'>): TemplateResult {
    const tryAgain = (): void => {
      this.focusHeading();
      void task.run();
    };
    return html`<p class="refusal" role="alert">${explain(error)}</p>
      <button class="large" @click=${tryAgain}>${msg('Try again')}</button>`;
  }
}
