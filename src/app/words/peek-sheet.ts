import { html, type TemplateResult } from 'lit';
import { closeSheets } from '../extras/sheet.ts';
import { WordsSheet } from './sheet.ts';

/** Asks before the game on show is reviewed while it is still being played. */
export class PeekSheet extends WordsSheet {
  protected readonly heading = 'Review before the end?';

  protected content(): TemplateResult {
    return html`<p>A review shows every player’s rack and the best plays. The game will be marked as assisted, as it is by a hint.</p>
      <div class="pair">
        <button class="primary" @click=${() => this.#review()}>Review anyway</button>
        <button @click=${closeSheets}>Play on</button>
      </div>`;
  }

  async #review(): Promise<void> {
    const { session } = this.words;
    closeSheets();
    await session.markAssisted();
    await this.words.review(session.board.record);
  }
}
