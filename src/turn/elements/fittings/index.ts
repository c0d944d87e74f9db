import { html, type ReactiveController, type TemplateResult } from 'lit';
import { messageOf } from '../../../core/messages.ts';
import { readPhrases } from '../../../ui/read-phrases.ts';
import { adoptCss } from '../../../ui/styles.ts';
import { ENGLISH } from '../../view/english.ts';
import type { Palette } from '../../view/palette.ts';
import type { TurnBoard } from '../board.ts';
import controlsCss from '../controls.css?inline';
import type { Fittings } from '../fitter.ts';
import type { TurnStrings } from '../strings.ts';
import barCss from './bar.css?inline';
import { Bar } from './bar.ts';
import { Swatches, swatchesCss } from './swatches.ts';

/** Fits a board to a page that is not ours. */
export class PageFittings implements Fittings, ReactiveController {
  readonly #board: TurnBoard;
  readonly #bar: Bar;
  readonly #swatches: Swatches;
  #read: { strings?: unknown; wording: TurnStrings; fault?: string } = { wording: ENGLISH };

  constructor(board: TurnBoard, repaint: () => void) {
    this.#board = board;
    this.#bar = new Bar(board);
    this.#swatches = new Swatches(board, repaint);
    board.addController(this);
  }

  hostConnected(): void {
    adoptCss(this.#board, controlsCss + barCss + swatchesCss);
  }

  get wording(): TurnStrings {
    return this.#readStrings().wording;
  }

  get fault(): string | undefined {
    return this.#readStrings().fault;
  }

  tint(palette: Palette): Palette {
    return this.#swatches.tint(palette);
  }

  render(): TemplateResult {
    return html`${this.#bar.render()}${this.#swatches.render()}`;
  }

  /** Strings that are refused leave the last good ones in use. */
  #readStrings(): { wording: TurnStrings; fault?: string } {
    const { strings } = this.#board;
    if (Object.is(strings, this.#read.strings)) return this.#read;
    try {
      this.#read = { strings, wording: readPhrases<TurnStrings>(ENGLISH, strings) };
    } catch (error) {
      this.#read = { strings, wording: this.#read.wording, fault: messageOf(error) };
    }
    return this.#read;
  }
}
