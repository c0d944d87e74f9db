import { html, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { renderSwitch } from '../../../../../app/kit/widgets.ts';
import { promptOrExplainInstall } from '../../../../../app/screens/keep-games-sheets.ts';
import { msg } from '../../../../../app/text.ts';
import type { OnlineApp } from '../interfaces.ts';
import { SignedInSheet } from '../sheets/signed-in-sheet.ts';

interface Switches {
  isOn: boolean;
  hasChat: boolean;
}

@customElement('online-notifications-sheet')
export class NotificationsSheet extends SignedInSheet {
  readonly heading = msg('Notifications');
  /** What the switches show while a change is being made. */
  @state() private asked?: Switches;
  @state() private wasUnanswered = false;

  constructor(online: OnlineApp) {
    super(online);
    // The player may have been to the system's settings.
    this.watch(document, 'visibilitychange');
    this.watch(window, 'focus');
  }

  protected renderSignedIn(): TemplateResult {
    return html`<p>${msg('Hear of your turn, time running low, a game’s end and invitations, even while the app is closed.')}</p>
      ${this.#renderObstacle() ?? this.#renderSwitches()}`;
  }

  #renderObstacle(): TemplateResult | undefined {
    const { permission } = this.online.push;
    if (this.online.needsInstalling)
      return html`<p class="card caution">${msg('An iPhone or iPad shows notifications only for an installed app. Install Tileturn, sign in there, and turn them on in Account.')}</p>
        <button class="primary large" @click=${() => promptOrExplainInstall(this.app)}>${msg('Install the app')}</button>`;
    if (!permission)
      return html`<p class="card caution">${msg('This browser cannot show notifications for Tileturn.')}</p>`;
    if (permission !== 'denied') return undefined;
    return html`<p class="card caution" role="alert">${msg('Notifications are blocked. Allow them for Tileturn in the settings of your browser or device, and come back.')}</p>`;
  }

  #renderSwitches(): TemplateResult {
    const { isOn, hasChat } = this.asked ?? this.online.push;
    // A switch that flipped while a change was being made would show what nobody had acted on.
    const holdWhileBusy = (click: Event): unknown => this.asked && click.preventDefault();
    return html`<div class="card" aria-busy=${this.asked !== undefined} @click=${holdWhileBusy}>
        ${renderSwitch(msg('Notify this device'), isOn, () => this.#change({ isOn: !isOn, hasChat: false }))}
        ${renderSwitch(msg('Chat messages too'), isOn && hasChat, () => this.#change({ isOn: true, hasChat: !(isOn && hasChat) }))}
      </div>
      ${this.action.renderError(this.wasUnanswered ? msg('The browser did not get your permission. Try again, and choose Allow.') : undefined)}
      <small>${msg('Each game has one notification at most, and none while it is on screen.')}</small>`;
  }

  async #change(asked: Switches): Promise<void> {
    const { push } = this.online;
    this.asked = asked;
    this.wasUnanswered = false;
    await this.action.run(async () => {
      await (asked.isOn ? push.turnOn(asked.hasChat) : push.turnOff());
      this.wasUnanswered = asked.isOn && !push.isOn;
    });
    this.asked = undefined;
    if (push.permission === 'denied') this.focusHeading();
  }
}
