import { Task } from '@lit/task';
import { html, nothing, render, type TemplateResult } from 'lit';
import type { App } from '../app.ts';
import { AppElement } from '../element.ts';
import type { RoutedSheet } from '../router.ts';
import { msg } from '../text.ts';
import { BACK_ICON, CROSS_ICON, icon } from './icons.ts';
import styles from './kit.css?inline';

const DOUBLE_TAP_MS = 400;
const NEAR_PIXELS = 24;

/**
 * Many buttons go away when pressed, or are covered. A double tap's second half must not press what comes instead.
 * Buttons inside a board or a HUD are not seen from here, and judge their own hurried taps.
 */
function guardAgainstSecondTaps(): void {
  let first: { click: MouseEvent; button: Element | null; wasInSheet: boolean } | undefined;
  let isTouch = false;

  /** Not every browser counts a finger's clicks. */
  function isSecond(click: MouseEvent): boolean {
    if (click.detail !== 1 || !isTouch || !first) return click.detail > 1;
    const distance = Math.hypot(click.clientX - first.click.clientX, click.clientY - first.click.clientY);
    return click.timeStamp - first.click.timeStamp < DOUBLE_TAP_MS && distance < NEAR_PIXELS;
  }

  function onClick(click: MouseEvent): void {
    const target = click.target as Element;
    const button = target.closest('button');
    // If no first click is known, it came before this module loaded, and so it opened a sheet.
    const hasOpenedSheet = target.closest('dialog') && !first?.wasInSheet;
    const hasChanged = hasOpenedSheet || (first?.button && button !== first.button);
    if (hasChanged && isSecond(click)) {
      click.stopPropagation();
      click.preventDefault();
    } else {
      first = { click, button, wasInSheet: target.closest('dialog') !== null };
    }
  }

  function onPress({ pointerType }: PointerEvent): void {
    isTouch = pointerType === 'touch';
  }
  addEventListener('pointerdown', onPress, { capture: true });
  addEventListener('click', onClick, { capture: true });
}

/** A drag from inside the dialog to its backdrop, as when selecting text, also ends in a click there. It is ignored. */
function onBackdropClick(dialog: HTMLDialogElement, listener: () => void): void {
  let pressed: EventTarget | null = null;
  dialog.addEventListener('pointerdown', ({ target }) => {
    pressed = target;
  });
  dialog.addEventListener('click', ({ target }) => {
    if (target === dialog && pressed === dialog) listener();
  });
}

/** Adds styles to the page. They travel inside a script, so they cost no request and arrive with their code. */
export function adoptStyles(css: string): void {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(css);
  document.adoptedStyleSheets.push(sheet);
}

adoptStyles(styles);
guardAgainstSecondTaps();

/** The contents of a modal page, which `open` puts in a `<dialog>` under a heading. */
export abstract class Sheet extends AppElement implements RoutedSheet {
  /** It is a getter in the sheets that are open while a player changes the language. */
  abstract readonly heading: string;
  /** `wide` has room for grids, and `full` fills the window. */
  readonly size: 'narrow' | 'wide' | 'full' = 'narrow';
  readonly address?: string;
  /** Whether Forward may open it again, as a new element. */
  readonly canReopen: boolean = true;
  /** What the sheet loads before it appears. Opening it filled keeps its buttons from moving under a finger. */
  protected readonly data?: Pick<Task, 'taskComplete'>;
  protected readonly dialog = document.createElement('dialog');

  /** Takes the constructor's arguments, and resolves when the sheet is closed. */
  static open<Args extends unknown[]>(this: new (...args: Args) => Sheet, ...args: Args): Promise<void> {
    const create = (): Sheet => new this(...args);
    const sheet = create();
    return sheet.app.router.openSheet(sheet, sheet.canReopen ? create : undefined);
  }

  close(): void {
    this.app.router.closeSheet(this);
  }

  /** For the router. */
  async show(below?: Promise<void>): Promise<void> {
    const { dialog, app } = this;
    this.className = 'sheet';
    this.tabIndex = 0;
    dialog.className = this.size;
    // Escape closes a dialog by itself, and so does Android's Back.
    dialog.addEventListener('close', () => this.close());
    if (this.size !== 'full') onBackdropClick(dialog, () => app.router.closeSheets());
    const showFrame = (): void => {
      dialog.ariaLabel = this.heading;
      render(this.#renderFrame(below !== undefined), dialog);
    };
    showFrame();
    // The language may change.
    this.listen(app, 'change', showFrame);
    document.body.append(dialog);

    await app.runOrNotify(async () => {
      await Promise.all([app.screen?.pause?.(), this.updateComplete]);
      await this.data?.taskComplete;
      await this.updateComplete;
    });
    // The dialog that is shown last gets the input, so they must be shown in order.
    await below;
    if (!dialog.isConnected) return;
    dialog.showModal();
    this.opened();
  }

  /** For the router. */
  hide(): void {
    this.dialog.close();
    this.dialog.remove();
  }

  /** Makes the task for `data`, which runs once, and again at its `run()`. */
  protected load<Result>(task: () => Promise<Result>): Task<[], Result> {
    return new Task(this, { args: () => [], task });
  }

  /** Called once it is on screen, where it can scroll and take the focus. */
  protected opened(): void {}

  /** For when the control that has the focus is about to go. */
  protected focusHeading(): void {
    this.dialog.querySelector('h2')?.focus();
  }

  #renderFrame(isStacked: boolean): TemplateResult {
    const back = html`<button class="round" aria-label=${msg('Back')} @click=${() => this.close()}>${icon(BACK_ICON)}</button>`;
    return html`<div class="sheet-top">
        ${isStacked ? back : nothing}
        <h2 tabindex="-1" autofocus>${this.heading}</h2>
        <button class="round" aria-label=${msg('Close')} @click=${() => this.app.router.closeSheets()}>${icon(CROSS_ICON)}</button>
      </div>
      ${this}`;
  }
}

/** A sheet of one game, such as `GameSheet<TurnApp>`. */
export abstract class GameSheet<Game extends { readonly app: App }> extends Sheet {
  constructor(protected readonly game: Game) {
    super(game.app);
  }
}
