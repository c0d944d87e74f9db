import { html, nothing, type TemplateResult } from 'lit';
import { type Question, QuestionSheet } from '../../../../../app/kit/question-sheet.ts';
import { dayOf } from '../../../../turn/app/titles.ts';
import type { Device } from '../../../online/protocol.ts';
import { LinkSheet } from './add-device-sheet.ts';
import { OnlineSheet, renderNameField } from './forms.ts';

function questionFor({ current, label }: Device, isOnly: boolean): Question {
  const answers = { yes: 'Sign out', no: 'Cancel' };
  if (isOnly) {
    const text =
      'There is no password, so you could never open your online games again. To keep them, add another device first.';
    return { heading: 'Sign out your only device?', text, yes: 'Sign out for good', no: 'Cancel' };
  }
  const text = `${current ? 'This device' : label || 'That device'} will need a new link to open your online games.`;
  return { heading: 'Sign out?', text, ...answers };
}

export class AccountSheet extends OnlineSheet {
  protected readonly heading = 'Account';
  #devices: readonly Device[] = [];
  #isRenamed = false;

  override async open(): Promise<void> {
    await super.open();
    await this.errand.run(() => this.#load());
  }

  protected content(): TemplateResult {
    const { player } = this.online.identity;
    if (!player) return html`<p role="alert">This device has been signed out.</p>`;
    const devices = html`<ul class="card devices">${this.#devices.map((device) => this.#renderDevice(device))}</ul>`;
    return html`<form class="rename" @submit=${this.submits((field) => this.#rename(field('name')))}>
        ${renderNameField(player.name)}
        <button>Rename</button>
        <small role="status">${this.#isRenamed ? 'Renamed. ' : ''}Games already joined keep the old name.</small>
      </form>
      ${this.#devices.length > 0 ? html`<section><h3>Devices</h3>${devices}</section>` : nothing}
      ${this.errand.renderRefusal()}
      <button class="primary broad" @click=${() => this.errand.run(() => this.#addDevice())}>Add a device</button>`;
  }

  #renderDevice(device: Device): TemplateResult {
    const label = device.label || 'A device';
    const about = device.current ? 'This device' : `Last used ${dayOf(device.used)}`;
    return html`<li class="line">
      <span class="names"><bdi>${label}</bdi><small>${about}</small></span>
      <button aria-label="Sign out ${device.current ? 'this device' : label}" @click=${() => this.errand.run(() => this.#signOut(device))}>
        Sign out
      </button>
    </li>`;
  }

  async #load(): Promise<void> {
    this.#devices = (await this.online.identity.account()).devices;
  }

  async #rename(name: string): Promise<void> {
    this.#isRenamed = false;
    await this.online.identity.rename(name);
    this.#isRenamed = true;
  }

  async #addDevice(): Promise<void> {
    await this.#load();
    await new LinkSheet(this.lobby, await this.online.identity.createLink(), this.#devices).visit();
    await this.#load();
  }

  async #signOut(device: Device): Promise<void> {
    // Another device may have been signed out since the list was fetched.
    await this.#load();
    const isOnly = device.current && this.#devices.length === 1;
    if (!(await new QuestionSheet(this.services, questionFor(device, isOnly)).ask())) return;
    await this.online.identity.signOut(device);
    if (device.current) return this.dialog.close();
    await this.#load();
    this.dialog.querySelector('h2')?.focus();
  }
}
