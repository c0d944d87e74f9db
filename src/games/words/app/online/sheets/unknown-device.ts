import { html, type TemplateResult } from 'lit';
import { QuestionSheet } from '../../../../../app/kit/question-sheet.ts';
import type { Lobby } from '../lobby.ts';
import { PasteSheet } from './paste-sheet.ts';

const START_AGAIN = {
  heading: 'Start again?',
  text: 'This device will forget your player and games for good, even if the server finds them later.',
  yes: 'Forget them',
  no: 'Cancel',
};

/** What to do when the server does not know this device. `done` is called after either way out is tried. */
export function renderUnknownDevice(lobby: Lobby, done?: () => unknown): TemplateResult {
  async function signIn(): Promise<void> {
    await new PasteSheet(lobby).visit();
    done?.();
  }
  async function startAgain(): Promise<void> {
    if (await new QuestionSheet(lobby.services, START_AGAIN).ask()) await lobby.online.identity.forget();
    done?.();
  }
  return html`<p class="card caution" role="alert">
      The server does not know this device. Its host may have started it on another database, or on an older backup.
      Your games are kept here, and will go on by themselves if that is put right.
    </p>
    <button class="broad" @click=${signIn}>Sign in with a link</button>
    <button class="broad" @click=${startAgain}>Start again as a new player</button>`;
}
