import { html, nothing } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { AppElement } from '../../../../app/element.ts';
import { CROSS_ICON, icon } from '../../../../app/kit/icons.ts';
import { adoptStyles } from '../../../../app/kit/sheet.ts';
import { msg } from '../../../../app/text.ts';
import { consumeKey } from '../../../../ui/keys.ts';
import { describeLiveGame, watchLiveGame } from '../fair-play.ts';
import type { WordsApp } from '../words-app.ts';
import styles from './definitions.css?inline';
import { Definitions, renderDefinitionsCredit } from './definitions.ts';

adoptStyles(styles);

// Lengths are in CSS pixels.
const MARGIN = 8;
const WIDTH = { least: 240, most: 460 };
const LEAST_HEIGHT = 152;

const DOWN_ICON = 'M5 9l7 7 7-7';

export interface CardOptions {
  /** In capitals. */
  words: string[];
  /** What was pressed. The card never covers it, and gives it back the focus. */
  source: HTMLElement;
  /** The dialog or the body that the source is in. */
  parent: Element;
  /** A board, which the card keeps off where there is room. */
  avoid?: DOMRect;
  /** For a key or a screen reader. After a pointer, typing must go on where it was. */
  takesFocus: boolean;
}

interface Place {
  left: number;
  width: number;
  /** The card's height may be anything between these. */
  top: number;
  bottom: number;
  /** Whether it keeps to the bottom of that room. */
  isLow?: boolean;
}

/** Beside the board, or else over what is above it, or else next to the source. */
function findPlace(source: DOMRect, parent: DOMRect, board?: DOMRect): Place {
  const [right, bottom] = [parent.right - MARGIN, innerHeight - MARGIN];
  if (board && right - board.right - MARGIN >= WIDTH.least) {
    const left = board.right + MARGIN;
    // That is between the scores and the rack.
    const [top, end] = [board.top + board.height / 4, board.bottom - board.height / 3];
    return { left, width: Math.min(WIDTH.most, right - left), top, bottom: end };
  }
  const width = Math.min(WIDTH.most, parent.width - 2 * MARGIN);
  const { x, width: across } = board ?? source;
  const left = Math.max(parent.left + MARGIN, Math.min(x + (across - width) / 2, right - width));
  const overBoard = board && Math.max(board.top, MARGIN + LEAST_HEIGHT);
  if (overBoard && overBoard <= source.top) return { left, width, top: MARGIN, bottom: overBoard };
  return source.top > bottom - source.bottom
    ? { left, width, top: MARGIN, bottom: source.top - MARGIN, isLow: true }
    : { left, width, top: source.bottom + MARGIN, bottom };
}

const renderLock = ({ why, until }: { why: string; until: string }): unknown =>
  html`<p>${why}</p><small>${until}</small>`;

/** What some words mean. It is not modal: a press or a key anywhere else closes it, and still does what it would have. */
@customElement('words-definition-card')
export class DefinitionCard extends AppElement {
  @state() private isBrief = true;
  readonly #definitions = new Definitions(this, () => this.focus());
  readonly #screen = this.app.screen;
  readonly #liveGame: ReturnType<typeof watchLiveGame>;

  static open(words: WordsApp, options: CardOptions): void {
    document.querySelector('words-definition-card')?.remove();
    options.parent.append(new DefinitionCard(words, options));
  }

  constructor(
    words: WordsApp,
    private readonly options: CardOptions,
  ) {
    super(words.app);
    this.#liveGame = watchLiveGame(this, words);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    Object.assign(this, { role: 'dialog', ariaLabel: msg('Definition'), tabIndex: -1, hidden: true });
    const listening = { capture: true, signal: this.signal };
    for (const type of ['pointerdown', 'focusin', 'wheel', 'resize'])
      addEventListener(type, (event) => event.composedPath().includes(this) || this.remove(), listening);
    addEventListener('keydown', (event) => this.#onKeyDown(event), listening);
    this.#place();
  }

  protected override render(): unknown {
    const live = this.#liveGame.value;
    if (!live) return nothing;
    const hasMore =
      live === 'none' && this.isBrief && this.options.words.some((word) => this.#definitions.hasMore(word));
    const more = html`<button class="round" aria-label=${msg('More meanings')} title=${msg('More meanings')} @click=${() => this.#showAll()}>${icon(DOWN_ICON)}</button>`;
    return html`<div class="contents" tabindex="0" aria-live="polite">
        ${live === 'none' ? this.#renderWords() : renderLock(describeLiveGame(live))}
      </div>
      <div class="buttons">
        <button class="round" aria-label=${msg('Close')} @click=${() => this.#close()}>${icon(CROSS_ICON)}</button>
        ${hasMore ? more : nothing}
      </div>`;
  }

  protected override updated(): void {
    if (this.app.screen !== this.#screen) this.remove();
    if (!this.hidden || !this.#liveGame.value) return;
    this.hidden = false;
    if (this.options.takesFocus) this.focus();
  }

  override focus(): void {
    this.querySelector<HTMLElement>('.contents')?.focus();
  }

  #renderWords(): unknown {
    const { words } = this.options;
    const definitions = this.#definitions;
    if (!definitions.isLoaded)
      return html`<b class="headword" translate="no">${words.join(', ')}</b>${definitions.renderDownload()}`;
    const { isBrief } = this;
    return html`${words.map((word) => definitions.renderWord(word, { isBrief }))}
      ${isBrief ? nothing : renderDefinitionsCredit()}`;
  }

  /** The player has turned from the board to read, so the card may now cover it. */
  #showAll(): void {
    this.isBrief = false;
    this.focus();
    if (this.style.top) this.style.maxHeight = `${innerHeight - this.offsetTop - MARGIN}px`;
  }

  #place(): void {
    const { source, parent, avoid } = this.options;
    const { left, width, top, bottom, isLow } = findPlace(
      source.getBoundingClientRect(),
      parent.getBoundingClientRect(),
      avoid,
    );
    Object.assign(this.style, {
      left: `${left}px`,
      width: `${width}px`,
      maxHeight: `${bottom - top}px`,
      ...(isLow ? { bottom: `${innerHeight - bottom}px` } : { top: `${top}px` }),
    });
  }

  /** Escape closes only the card, and neither a sheet nor the tiles that are laid. */
  #onKeyDown(event: KeyboardEvent): void {
    if (event.key === 'Escape') consumeKey(event);
    if (event.key === 'Escape' || !event.composedPath().includes(this)) this.#close();
  }

  #close(): void {
    const hadFocus = this.contains(document.activeElement);
    this.remove();
    if (hadFocus) this.options.source.focus();
  }
}
