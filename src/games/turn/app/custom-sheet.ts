import { html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { GameSheet } from '../../../app/kit/sheet.ts';
import { renderSegments } from '../../../app/kit/widgets.ts';
import { randomId } from '../../../app/storage/save.ts';
import { msg } from '../../../app/text.ts';
import { type Action, createRecord, formatBoard, formatRecord, start } from '../rules/index.ts';
import { STANDARD } from '../rules/modes.ts';
import { formatSetupQuery } from './routes.ts';
import { slotFor } from './save.ts';
import { setupOf } from './saved-setup.ts';
import type { TurnApp } from './turn-app.ts';

type Count = 'rows' | 'columns' | 'faces' | 'locks';
export type CustomOptions = Record<Count, number> & { action: Action };

/** The lines of a card that set what only a custom game may change. */
export function renderCustomOptions(
  options: CustomOptions,
  choose: (options: CustomOptions) => void,
): TemplateResult {
  function renderSlider(name: Count, label: string, least: number, most: number): TemplateResult {
    const onInput = (event: InputEvent): void =>
      choose({ ...options, [name]: (event.target as HTMLInputElement).valueAsNumber });
    return html`<label class="line slider">
      ${label}
      <input type="range" min=${least} max=${most} .valueAsNumber=${options[name]} @input=${onInput} />
      <b aria-hidden="true">${options[name]}</b>
    </label>`;
  }

  const move = msg('Move', { id: 'custom-move', desc: 'A noun. It chooses the kind of move: turn or swap.' });
  const actions: [Action, string][] = [
    ['turn', msg('Turn', { id: 'custom-turn', desc: 'To rotate a tile.' })],
    ['swap', msg('Swap', { id: 'custom-swap', desc: 'To make two neighbouring tiles change places.' })],
  ];
  return html`
    <div class="line">${move} ${renderSegments(move, actions, options.action, (action) => choose({ ...options, action }))}</div>
    ${renderSlider('rows', msg('Rows'), 3, 16)}
    ${renderSlider('columns', msg('Columns'), 3, 16)}
    ${renderSlider('faces', msg('Faces', { id: 'custom-faces', desc: 'How many kinds of tile there are.' }), 3, 6)}
    ${options.action === 'turn' ? renderSlider('locks', msg('Locks a miss', { desc: 'How many tiles are locked by each turn that matches nothing.' }), 0, 9) : nothing}
  `;
}

/** The form for a custom game, with the board that it would deal. */
@customElement('turn-custom-sheet')
export class CustomSheet extends GameSheet<TurnApp> {
  readonly heading = msg('Custom game');
  @state() private options: CustomOptions = STANDARD;
  @state() private typedSeed = '';
  protected override readonly data = this.load(() => this.#recallOptions());
  readonly #randomSeed = randomId();

  get #seed(): string {
    return this.typedSeed.trim() || this.#randomSeed;
  }

  protected override render(): TemplateResult {
    const position = formatBoard(start({ mode: 'custom', seed: this.#seed, ...this.options }));
    const onSeed = (event: InputEvent): void => {
      this.typedSeed = (event.target as HTMLInputElement).value;
    };
    return html`<form class="custom" @submit=${(event: SubmitEvent) => this.#start(event)}>
      <turn-picture position=${position} theme=${this.theme}></turn-picture>
      <div class="card">
        ${renderCustomOptions(this.options, (options) => (this.options = options))}
        <label class="line">
          ${msg('Seed', { desc: 'A word that decides which random board is dealt.' })} <input type="text" maxlength="60" placeholder=${msg('Random')} autocapitalize="off" spellcheck="false" @input=${onSeed} />
        </label>
      </div>
      <div class="pinned"><button class="primary large">${msg('Start')}</button></div>
    </form>`;
  }

  /** The form starts from the last custom game. */
  async #recallOptions(): Promise<void> {
    const last = await this.game.session.autosave.find(slotFor('custom'));
    const setup = last && setupOf(last);
    if (!setup) return;
    const { rows, columns, faces, action, locks } = start(setup);
    this.options = { rows, columns, faces, action, locks };
  }

  #start(event: SubmitEvent): void {
    event.preventDefault();
    const { options } = this;
    const seed = this.#seed;
    if (this.typedSeed.trim()) {
      void this.game.play({ mode: 'custom', link: formatSetupQuery({ seed, ...options }) });
    } else {
      // A random seed stays out of the link, so that Play again deals another board.
      const record = formatRecord(createRecord({ mode: 'custom', seed, ...options }));
      void this.game.start({ record, link: formatSetupQuery(options) });
    }
  }
}
