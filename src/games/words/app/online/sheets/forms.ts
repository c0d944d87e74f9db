// What the forms of online play share. Any of them signs the player up, if that is still to be done.
import { html, nothing, type TemplateResult } from 'lit';
import type { AsyncAction } from '../../../../../app/kit/tasks.ts';
import { LONGEST_NAME } from '../../../rules/players.ts';
import type { WordsClient } from '../client.ts';

export function renderNameField(name = ''): TemplateResult {
  return html`<label class="field">
    Your name
    <input type="text" name="name" dir="auto" required maxlength=${LONGEST_NAME} autocomplete="nickname" enterkeyhint="go" value=${name} />
  </label>`;
}

export function renderNameIfNeeded({ identity, canStore }: WordsClient): unknown {
  if (identity.player) return nothing;
  const caution = html`<p class="card caution">This browser is storing nothing, so you will lose your games when this page is closed or reloaded.</p>`;
  return html`${renderNameField()} ${canStore ? nothing : caution}`;
}

/** A form's main button, under the reason why it last failed. */
export function renderSubmit(action: AsyncAction, label: string): TemplateResult {
  return html`${action.renderError()} <button class="primary broad" aria-disabled=${action.isBusy}>${label}</button>`;
}

export async function signUpIfNeeded({ identity }: WordsClient, name: string): Promise<void> {
  if (identity.player) return;
  if (!name) throw new Error('Choose a name for the other players to see.');
  await identity.create(name);
  // The token is the only key to the player's games.
  navigator.storage?.persist?.().catch(() => {});
}
