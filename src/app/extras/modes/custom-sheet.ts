import { html, nothing, type TemplateResult } from 'lit';
import { type Action, formatBoard, start } from '../../../turn/rules/index.ts';
import { STANDARD } from '../../../turn/rules/modes.ts';
import { randomId } from '../../save.ts';
import { recordOf } from '../library.ts';
import { Sheet } from '../sheet.ts';
import { renderSegments } from '../widgets.ts';
import { linkOf, play } from './play.ts';

type Count = 'rows' | 'columns' | 'faces' | 'locks';
type Options = Record<Count, number> & { action: Action };

const ACTIONS = [
  ['turn', 'Turn'],
  ['swap', 'Swap'],
] as const;

/** The form for a custom game, with the board that it would deal. */
export class CustomSheet extends Sheet {
  protected readonly heading = 'Custom game';
  readonly #randomSeed = randomId();
  #options: Options = STANDARD;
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
        <div class="line">Move ${renderSegments('Move', ACTIONS, options.action, (action) => this.#set({ action }))}</div>
        ${this.#renderSlider('rows', 'Rows', 3, 16)}
        ${this.#renderSlider('columns', 'Columns', 3, 16)}
        ${this.#renderSlider('faces', 'Faces', 3, 6)}
        ${options.action === 'turn' ? this.#renderSlider('locks', 'Locks a miss', 0, 9) : nothing}
        <label class="line">
          Seed <input type="text" maxlength="60" placeholder="Random" autocapitalize="off" spellcheck="false" @input=${onSeed} />
        </label>
      </div>
      <div class="pinned"><button class="primary broad">Start</button></div>
    </form>`;
  }

  #renderSlider(name: Count, label: string, least: number, most: number): TemplateResult {
    const onInput = (event: InputEvent): void =>
      this.#set({ [name]: (event.target as HTMLInputElement).valueAsNumber });
    return html`<label class="line slider">
      ${label}
      <input type="range" min=${least} max=${most} .valueAsNumber=${this.#options[name]} @input=${onInput} />
      <b aria-hidden="true">${this.#options[name]}</b>
    </label>`;
  }

  #set(change: Partial<Options>): void {
    this.#options = { ...this.#options, ...change };
    this.update();
  }

  #start(event: SubmitEvent): void {
    event.preventDefault();
    void play(this.services, { mode: 'custom', link: linkOf({ seed: this.#seed, ...this.#options }) });
  }
}
