// What takes the place of a sheet's actions when the server refuses this device. Nothing is erased until the player says so.
import { html, type TemplateResult } from 'lit';
import { ask } from '../../../../../app/kit/question-sheet.ts';
import { msg } from '../../../../../app/text.ts';
import type { OnlineApp } from '../interfaces.ts';

/** Others may share the device, and can play only once it is signed out. */
export function renderBanned({ app, client: { identity } }: OnlineApp): TemplateResult {
  async function signOut(): Promise<void> {
    const isAgreed = await ask(app, {
      heading: msg('Sign out?'),
      text: msg(
        'Your online games will leave this device. If the ban is lifted, you will need another device, a passkey or a recovery code to get them back.',
      ),
      yes: msg('Sign out'),
      no: msg('Cancel'),
      prefersNo: true,
    });
    if (isAgreed && identity.isBanned) await identity.abandon();
  }
  return html`<p class="card caution" role="alert">${msg('The host of this server has banned you from online play. Your games stay on this device.')}</p>
    <small>${msg('To get a copy of your data, or have it deleted, ask the host.')}</small>
    <button class="large" @click=${signOut}>${msg('Sign out this device')}</button>`;
}

/** What to do when the server does not know this device. `done` is called after either way out is tried. */
export function renderUnknownDevice(online: OnlineApp, done?: () => unknown): TemplateResult {
  async function signIn(): Promise<void> {
    await online.openPaste();
    done?.();
  }
  async function startAgain(): Promise<void> {
    const isAgreed = await ask(online.app, {
      heading: msg('Start again?'),
      text: msg(
        'This device will forget your player and games for good, even if the server finds them later.',
      ),
      yes: msg('Forget them'),
      no: msg('Cancel'),
    });
    if (isAgreed) await online.client.identity.forget();
    done?.();
  }
  return html`<p class="card caution" role="alert">
      ${msg('The server does not know this device. Its host may have started it on another database, or on an older backup. Your games are kept here, and will go on by themselves if that is put right.')}
    </p>
    <button class="large" @click=${signIn}>${msg('Sign in again')}</button>
    <button class="large" @click=${startAgain}>${msg('Start again as a new player')}</button>`;
}
