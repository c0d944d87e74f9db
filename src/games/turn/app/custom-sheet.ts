import { html, type TemplateResult } from 'lit';
import { Sheet } from '../../../app/kit/sheet.ts';
import { recordOf } from '../../../app/storage/library.ts';
import { randomId } from '../../../app/storage/save.ts';
import { formatBoard, start } from '../rules/index.ts';
import { STANDARD } from '../rules/modes.ts';
import { type CustomOptions, renderCustomOptions } from './custom-options.ts';
import { linkOf, play } from './turn-app.ts';

/** The form for a custom game, with the board that it would deal. */
export class CustomSheet extends Sheet {
  protected readonly heading = 'Custom game';
  readonly #randomSeed = randomId();
  #options: CustomOptions = STANDARD;
  #typedSeed = '';

  protected override async prepare(): Promise<void> {
    const last = await this.services.session.autosave.find('custom');
    const setup = last && recordOf(last)?.setup;
    if (!setup) return;
    const { rows, columns, faces, action, locks } = start(setup);
    this.#options = { rows, columns, faces, action, locks };
  }

  get #seed(): string {
    return this.#typedSeed.trim() || this.#randomSeed;
  }

  protected content(): TemplateResult {
    const options = this.#options;
    const position = formatBoard(start({ mode: 'custom', seed: this.#seed, ...options }));
    const onSeed = (event: InputEvent): void => {
      this.#typedSeed = (event.target as HTMLInputElement).value;
      this.update();
    };
    return html`<form class="custom" @submit=${(event: SubmitEvent) => this.#start(event)}>
      <turn-picture position=${position} theme=${this.theme}></turn-picture>
      <div class="card">
        ${renderCustomOptions(options, (chosen) => this.#set(chosen))}
        <label class="line">
          Seed <input type="text" maxlength="60" placeholder="Random" autocapitalize="off" spellcheck="false" @input=${onSeed} />
        </label>
      </div>
      <div class="pinned"><button class="primary broad">Start</button></div>
    </form>`;
  }

  #set(options: CustomOptions): void {
    this.#options = options;
    this.update();
  }

  #start(event: SubmitEvent): void {
    event.preventDefault();
    void play(this.services, { mode: 'custom', link: linkOf({ seed: this.#seed, ...this.#options }) });
  }
}
