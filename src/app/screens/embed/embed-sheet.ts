import { Task } from '@lit/task';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { Directive, directive } from 'lit/directive.js';
import { EMBED_ADDRESS } from '../../addresses.ts';
import type { EmbedAttributes, EmbedOptions, GameMode } from '../../game.ts';
import { icon } from '../../kit/icons.ts';
import { Copier } from '../../kit/share-sheet.ts';
import { Sheet } from '../../kit/sheet.ts';
import { renderSegments, renderSwitch, renderThemes } from '../../kit/widgets.ts';
import type { Choice } from '../../settings.ts';
import { randomId } from '../../storage/save.ts';
import { msg } from '../../text.ts';
import { loadListings } from '../listings.ts';
import {
  cleanSeed,
  formatSnippet,
  type Markup,
  scriptBeside,
  validateSeed,
  warningAbout,
} from './snippet.ts';

const COPIED_MS = 2500;
const TICK_ICON = 'M5 12.5l4.5 4.5L19 7.5';
const DIE_ICON = 'M4 4h16v16H4zM8.5 8.5h.01M12 12h.01M15.5 15.5h.01';

function changeAttributes(element: Element, from: EmbedAttributes = {}, to: EmbedAttributes = {}): void {
  for (const name of Object.keys({ ...from, ...to })) {
    if (to[name] === undefined) element.removeAttribute(name);
    else if (to[name] !== from[name]) element.setAttribute(name, String(to[name]));
  }
}

class Preview extends Directive {
  #shown?: { markup: Markup; board: Element; hud: Element };

  render(markup: Markup, options: EmbedOptions, noVibration: boolean): TemplateResult {
    const kept = this.#shown?.markup.game === markup.game ? this.#shown : undefined;
    const board = kept?.board ?? document.createElement(`${markup.game}-board`);
    const hud = kept?.hud ?? document.createElement(`${markup.game}-hud`);
    if (!kept) options.preparePreview?.(board);
    board.toggleAttribute('no-vibration', noVibration);
    // A preview stores nothing.
    changeAttributes(board, kept?.markup.board, { ...markup.board, persist: undefined });
    changeAttributes(hud, kept?.markup.hud, markup.hud);
    this.#shown = { markup, board, hud };
    return html`<div class="embed-page" data-look=${markup.board.theme ?? 'auto'}>${board}${markup.hud && hud}</div>`;
  }
}

/** The snippet's elements, live. They are kept between renders, so that a new theme does not end the game. */
const preview = directive(Preview);

interface EmbedMode extends GameMode {
  game: string;
  options: EmbedOptions;
}

/** Choices that the mode has no use for are kept, so that looking at another mode loses nothing. */
interface Choices {
  mode?: EmbedMode;
  /** Whether every visitor gets the board of `seed`, and not a new one. */
  isFixed: boolean;
  seed: string;
  /** By game, the choices in its own fields. */
  ofGames: Record<string, unknown>;
  theme: Choice<'theme'>;
  hasHud: boolean;
  hasSound: boolean;
  persists: boolean;
}

/** Short enough to read, and one of two thousand million. */
const randomWord = (): string => randomId().slice(-6);

function seedOf({ mode, isFixed, seed }: Choices): string | undefined {
  return isFixed && mode?.options.takesSeed(mode.id) ? cleanSeed(seed) : undefined;
}

function gameChoicesOf({ ofGames }: Choices, { game, options }: EmbedMode): unknown {
  return ofGames[game] ?? options.initialChoices;
}

function markupOf(choices: Choices, mode: EmbedMode): Markup {
  const { theme, hasHud, hasSound, persists } = choices;
  const { board, hud } = mode.options.attributes(mode.id, gameChoicesOf(choices, mode));
  // Each snippet ties its HUD to its board by an id of its own, so that several can share a page.
  const id = hasHud ? `${mode.game}-${randomWord()}` : undefined;
  return {
    game: mode.game,
    board: {
      id,
      ...board,
      seed: seedOf(choices) ?? board.seed,
      persist: persists ? 'tileturn' : undefined,
      theme: theme === 'auto' ? undefined : theme,
      muted: hasSound ? undefined : '',
    },
    hud: hasHud ? { for: id, ...hud } : undefined,
  };
}

/** Makes the snippet that puts a game on someone's own page. Its board belongs to no session, so nothing saves it. */
@customElement('embed-sheet')
export class EmbedSheet extends Sheet {
  readonly heading = msg('Embed');
  override readonly size = 'full';
  override readonly address = EMBED_ADDRESS;
  @state() private choices: Choices = {
    isFixed: false,
    seed: randomWord(),
    ofGames: {},
    theme: 'auto',
    hasHud: false,
    persists: false,
    hasSound: this.app.settings.get('sound') === 'on',
  };
  /** That of the last choices that were valid. */
  @state() private markup?: Markup;
  protected override readonly data = new Task(this, {
    args: () => [],
    task: async (): Promise<EmbedMode[]> =>
      (await loadListings(this.app)).flatMap(({ game, listing: { modes, embed } }) =>
        embed ? modes.map((mode) => ({ ...mode, game: game.id, options: embed })) : [],
      ),
    onComplete: ([mode]) => this.#choose({ mode }),
  });
  readonly #copier = new Copier(this);
  #copiedTimer?: number;
  /** The snippet that was copied last, by the button or by hand. */
  #copied?: string;

  get #seedError(): string | undefined {
    const seed = seedOf(this.choices);
    return seed === undefined ? undefined : validateSeed(seed);
  }

  /** Empty while the seed is refused. */
  get #snippet(): string {
    const { markup } = this;
    return markup && !this.#seedError ? formatSnippet(scriptBeside(location, markup.game), markup) : '';
  }

  protected override render(): unknown {
    const { mode } = this.choices;
    if (!mode || !this.markup) return nothing;
    return html`<div class="embed">
        ${this.#renderGame(mode)}
        <section class="embed-preview">
          <h3>${msg('Preview')}</h3>
          ${preview(this.markup, mode.options, this.app.settings.get('vibration') === 'off')}
        </section>
        ${this.#renderLook(mode)}
        ${this.#renderSnippet()}
      </div>
      ${this.#renderCopy()}`;
  }

  #renderGame(mode: EmbedMode): TemplateResult {
    const { choices } = this;
    const modes = (this.data.value ?? []).map((each) => [each, each.name] as const);
    const chooseForGame = (chosen: unknown): void =>
      this.#choose({ ofGames: { ...choices.ofGames, [mode.game]: chosen } });
    const boards = [
      [false, msg('New each time')],
      [true, msg('Same for all')],
    ] as const;
    const board = html`<div class="line embed-field">
        ${msg('Board')} ${renderSegments(msg('Board'), boards, choices.isFixed, (isFixed) => this.#choose({ isFixed }))}
      </div>
      ${choices.isFixed ? this.#renderSeed() : nothing}`;
    return html`<section class="embed-game">
      <h3>${msg('A game for your own page')}</h3>
      <div class="card">
        <div class="line embed-modes">
          ${renderSegments(msg('Mode'), modes, mode, (chosen) => this.#choose({ mode: chosen }))}
          <small>${mode.about}</small>
        </div>
        ${mode.options.takesSeed(mode.id) ? board : nothing}
        ${mode.options.renderFields(mode.id, gameChoicesOf(choices, mode), chooseForGame)}
        ${renderSwitch(msg('Save each visitor’s progress'), choices.persists, () => this.#choose({ persists: !choices.persists }))}
      </div>
    </section>`;
  }

  #renderSeed(): TemplateResult {
    const error = this.#seedError;
    const onInput = ({ target }: InputEvent): void => {
      this.#choose({ seed: (target as HTMLInputElement).value });
      void this.#reveal('.refusal');
    };
    return html`<div class="line embed-field">
      <label for="embed-seed">${msg('Seed', { desc: 'A word that decides which random board is dealt.' })}</label>
      <input id="embed-seed" type="text" dir="auto" autocomplete="off" autocapitalize="off" spellcheck="false"
        aria-invalid=${error !== undefined} aria-describedby=${error ? 'embed-error' : nothing}
        .value=${this.choices.seed} @input=${onInput} />
      <button class="round" aria-label=${msg('Another board')} title=${msg('Another board')} @click=${() => this.#choose({ seed: randomWord() })}>
        ${icon(DIE_ICON)}
      </button>
      ${error ? html`<p id="embed-error" class="refusal" role="alert">${error}</p>` : nothing}
    </div>`;
  }

  #renderLook({ options }: EmbedMode): TemplateResult {
    const { theme, hasHud, hasSound } = this.choices;
    return html`<section class="embed-look">
      <h3>${msg('Look and sound')}</h3>
      <div class="card">
        ${renderThemes(theme, (chosen) => this.#choose({ theme: chosen }), msg('Auto follows each visitor’s system'))}
        ${renderSwitch(options.hudLabel, hasHud, () => this.#choose({ hasHud: !hasHud }))}
        ${renderSwitch(msg('Sound'), hasSound, () => this.#choose({ hasSound: !hasSound }))}
      </div>
    </section>`;
  }

  #renderSnippet(): TemplateResult {
    const warning = warningAbout(location);
    return html`<section class="embed-snippet">
      <h3>${msg('Paste this into your page’s HTML')}</h3>
      <textarea readonly rows="7" dir="ltr" aria-label=${msg('Snippet')} placeholder=${msg('The snippet returns once the seed is put right.')}
        .value=${this.#snippet} @focus=${() => this.#renewIfCopied()} @copy=${() => (this.#copied = this.#snippet)}></textarea>
      ${warning ? html`<p class="warning" role="note">${warning}</p>` : nothing}
    </section>`;
  }

  #renderCopy(): TemplateResult {
    const { status, isCopied } = this.#copier;
    return html`<div class="embed-copy">
      <p class=${status && !isCopied ? 'status' : 'visually-hidden'} role="status">${status}</p>
      <button class="primary large" aria-disabled=${!this.#snippet} @click=${() => this.#copy()}>
        ${isCopied ? html`${icon(TICK_ICON)} ${msg('Copied')}` : msg('Copy snippet')}
      </button>
    </div>`;
  }

  #choose(change: Partial<Choices>): void {
    this.choices = { ...this.choices, ...change };
    const { mode } = this.choices;
    if (mode && !this.#seedError) this.markup = markupOf(this.choices, mode);
    // The preview's tags come to life when they have loaded. The snippet is good without them.
    mode?.options.loadElements?.().catch(() => {});
    this.#copier.reset();
  }

  /** Gives the snippet a new id, so that it can go on the same page as the copy before. */
  #renewIfCopied(): void {
    if (this.#copied === this.#snippet) this.#choose({});
  }

  async #copy(): Promise<void> {
    if (this.#seedError) {
      this.querySelector<HTMLElement>('[aria-invalid=true]')?.focus();
      return this.#reveal('.refusal');
    }
    clearTimeout(this.#copiedTimer);
    this.#renewIfCopied();
    await this.#copier.copy(this.#snippet);
    if (this.#copier.isCopied) {
      this.#copied = this.#snippet;
      this.#copiedTimer = window.setTimeout(() => this.#copier.reset(), COPIED_MS);
    }
    // The button is always in sight, so it can be pressed without ever seeing the snippet's warning.
    await this.#reveal('.embed-snippet');
  }

  async #reveal(selector: string): Promise<void> {
    await this.updateComplete;
    this.querySelector(selector)?.scrollIntoView({ block: 'nearest' });
  }
}
