import { html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { msg } from '../../../../../app/text.ts';
import { OnlineSheet } from '../sheets/online-sheet.ts';
import { OpenGames, renderPostButton } from './open-games.ts';

@customElement('online-open-games-sheet')
export class OpenGamesSheet extends OnlineSheet {
  readonly heading = msg('Open games');
  readonly #list = new OpenGames(this.online);

  protected override render(): TemplateResult {
    return html`${renderPostButton(this.online)} ${this.#list}`;
  }
}
