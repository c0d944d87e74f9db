import { html, type TemplateResult } from 'lit';
import type { FaceColours, Palette } from '../../view/palette.ts';
import { FACE_SHAPES } from '../../view/shapes.ts';
import type { TurnBoard } from '../board.ts';

const NAMES = [...FACE_SHAPES.map(({ name }) => name), 'mark'];
/** What a swatch inherits when its property is unset, or is no colour. */
const UNSET = 'rgba(1, 2, 3, 0)';

export const swatchesCss = `
  .swatches { position: absolute; visibility: hidden; color: ${UNSET}; forced-color-adjust: none }
  .swatches i {
    color: var(--_colour);
    border-top-color: color-mix(in srgb, var(--_colour), #fff 25%);
    border-bottom-color: color-mix(in srgb, var(--_colour), #000 32%);
    transition: color 1ms;
  }
  ${NAMES.map((name) => `.swatches .${name} { --_colour: var(--turn-tile-${name}) }`).join('')}`;

type Shades = Omit<FaceColours, 'edge'>;

/**
 * Brings the page's `--turn-tile-*` colours to the canvas. Each is worn by an unseen element, so the browser works
 * out any `light-dark()` or `color-mix()` in it, and a transition tells of a change with no polling.
 */
export class Swatches {
  readonly #board: TurnBoard;
  readonly #onChange: () => void;
  #tinted?: { base: Palette; key: string; palette: Palette };

  constructor(board: TurnBoard, onChange: () => void) {
    this.#board = board;
    this.#onChange = onChange;
  }

  render(): TemplateResult {
    return html`<div class="swatches" @transitionend=${this.#onChange}>
      ${NAMES.map((name) => html`<i class=${name}></i>`)}
    </div>`;
  }

  /** Gives the same object until a colour changes. */
  tint(base: Palette): Palette {
    const swatches = this.#board.renderRoot.querySelectorAll('.swatches i');
    const shades = Array.from(swatches, (swatch): Shades | undefined => {
      const { color, borderTopColor, borderBottomColor } = getComputedStyle(swatch);
      return color && color !== UNSET
        ? { fill: color, light: borderTopColor, side: borderBottomColor }
        : undefined;
    });
    const key = JSON.stringify(shades);
    if (this.#tinted?.base !== base || this.#tinted.key !== key)
      this.#tinted = { base, key, palette: tinted(base, shades) };
    return this.#tinted.palette;
  }
}

function tinted(base: Palette, shades: (Shades | undefined)[]): Palette {
  const faces = base.faces.map((face, index) => {
    const chosen = shades[index];
    // On a light well, a tile's edge is its darker shade.
    return chosen ? { ...chosen, edge: face.edge === face.fill ? chosen.fill : chosen.side } : face;
  });
  return { ...base, faces, mark: shades.at(-1)?.fill ?? base.mark };
}
