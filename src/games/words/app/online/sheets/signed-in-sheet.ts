import { html } from 'lit';
import { msg } from '../../../../../app/text.ts';
import type { SignedIn } from '../../../../../online/protocol.ts';
import { OnlineSheet } from './online-sheet.ts';

/** A sheet of one player's account. Another tab may sign that player out, or put another in their place. */
export abstract class SignedInSheet extends OnlineSheet {
  readonly #playerId = this.client.identity.player?.id;

  /** The player for whom the sheet was opened, for as long as the device is theirs. */
  protected get player(): SignedIn | undefined {
    const { player } = this.client.identity;
    return player?.id === this.#playerId ? player : undefined;
  }

  protected abstract renderSignedIn(player: SignedIn): unknown;

  protected override render(): unknown {
    const { player } = this;
    if (player) return this.renderSignedIn(player);
    return html`<p role="alert">${msg('This device has been signed out.')}</p>`;
  }
}
