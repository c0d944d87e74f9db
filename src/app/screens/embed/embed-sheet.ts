import { html, nothing, type TemplateResult } from 'lit';
import { STANDARD } from '../../../games/turn/rules/modes.ts';
import { puzzles } from '../../../games/turn/workshop.ts';
import { loadWords } from '../../../games/words/app/load.ts';
import { copyOrSelect, NOT_COPIED } from '../../kit/clipboard.ts';
import { icon } from '../../kit/icons.ts';
import { Sheet } from '../../kit/sheet.ts';
import { type Choices, faultOf, markupOf } from './choices.ts';
import { randomWord, renderGame, renderLook } from './form.ts';
import { Preview } from './preview.ts';
import { formatSnippet, scriptBeside, warningAbout } from './snippet.ts';

const COPIED_MS = 2500;
const TICK = 'M5 12.5l4.5 4.5L19 7.5';

/** Makes the snippet that puts a game on someone's own page. Its board belongs to no session, so nothing saves it. */
export class EmbedSheet extends Sheet {
  protected readonly heading = 'Embed';
  protected override readonly size = 'screen';
  #preview?: Preview;
  #choices: Choices = {
    mode: 'levels',
    opponent: 'computer:medium',
    isFixed: false,
    seed: randomWord(),
    custom: STANDARD,
    puzzle: puzzles[0],
    theme: 'auto',
    hasHud: false,
    hasSound: this.services.settings.get('sound') === 'on',
  };
  /** Empty while the choices have a fault. */
  #snippet = '';
  #outcome?: 'copied' | 'refused';
  #timer?: ReturnType<typeof setTimeout>;

  protected override async prepare(): Promise<void> {
    this.#choose({});
  }

  protected content(): TemplateResult {
    const choose = (change: Partial<Choices>): void => this.#choose(change);
    return html`<div class="embed">
      ${renderGame(this.#choices, choose)}
      ${this.#preview?.render()}
      ${renderLook(this.#choices, choose)}
      ${this.#renderSnippet()}
    </div>
    ${this.#renderCopy()}`;
  }

  #renderSnippet(): TemplateResult {
    const warning = warningAbout(scriptBeside(location));
    return html`<section class="embed-snippet">
      <h3>Paste this into your page’s HTML</h3>
      <textarea readonly rows="7" aria-label="Snippet" placeholder="The snippet returns once the seed is put right."
        .value=${this.#snippet}></textarea>
      ${warning ? html`<p class="warning" role="note">${warning}</p>` : nothing}
    </section>`;
  }

  #renderCopy(): TemplateResult {
    const isCopied = this.#outcome === 'copied';
    const isRefused = this.#outcome === 'refused';
    return html`<div class="embed-copy">
      <p class=${isRefused ? 'status' : 'unseen'} role="status">${isRefused ? NOT_COPIED : isCopied ? 'Copied.' : ''}</p>
      <button class="primary broad" aria-disabled=${!this.#snippet} @click=${() => this.#copy()}>
        ${isCopied ? html`${icon(TICK)} Copied` : 'Copy snippet'}
      </button>
    </div>`;
  }

  #choose(change: Partial<Choices>): void {
    this.#choices = { ...this.#choices, ...change };
    this.#snippet = '';
    if (!faultOf(this.#choices)) {
      const game = this.#choices.mode === 'words' ? 'words' : 'turn';
      // Each snippet has an id of its own, so that several can share a page.
      const markup = markupOf(this.#choices, `${game}-${randomWord()}`);
      this.#snippet = formatSnippet(scriptBeside(location, game), markup);
      if (this.#preview?.game !== game)
        this.#preview = new Preview(game, this.services.settings.get('vibration') === 'off');
      this.#preview.show(markup);
      // The preview's tags come to life when Words has loaded. The snippet is good without them.
      if (game === 'words') loadWords(this.services).catch(() => {});
    }
    this.#report(undefined);
    if ('seed' in change) this.#reveal('.refusal');
  }

  async #copy(): Promise<void> {
    if (!this.#snippet) {
      this.dialog.querySelector<HTMLElement>('[aria-invalid=true]')?.focus();
      this.#reveal('.refusal');
      return;
    }
    const isCopied = await copyOrSelect(this.#snippet, this.dialog.querySelector('textarea'));
    this.#report(isCopied ? 'copied' : 'refused');
    // The button is always in sight, so it can be pressed without ever seeing the snippet's warning.
    this.#reveal('.embed-snippet');
  }

  #reveal(selector: string): void {
    this.dialog.querySelector(selector)?.scrollIntoView({ block: 'nearest' });
  }

  #report(outcome: 'copied' | 'refused' | undefined): void {
    this.#outcome = outcome;
    clearTimeout(this.#timer);
    if (outcome === 'copied') this.#timer = setTimeout(() => this.#report(undefined), COPIED_MS);
    this.update();
  }
}
