import { html, type TemplateResult } from 'lit';

/** A colour, with a lighter and a darker shade of it. */
export interface Shades {
  readonly light: string;
  readonly fill: string;
  readonly side: string;
}

/** What a swatch inherits when its property is unset, or is no colour. */
const UNSET = 'rgba(1, 2, 3, 0)';

/** Styles a swatch for each of `--<game>-tile-<name>`. */
export function swatchesCss(game: string, names: readonly string[]): string {
  return [
    `.swatches{position:absolute;visibility:hidden;color:${UNSET};forced-color-adjust:none}`,
    '.swatches i{color:var(--_colour);transition:color 1ms;',
    'border-top-color:color-mix(in srgb,var(--_colour),#fff 25%);',
    'border-bottom-color:color-mix(in srgb,var(--_colour),#000 32%)}',
    ...names.map((name) => `.swatches .${name}{--_colour:var(--${game}-tile-${name})}`),
  ].join('');
}

export function renderSwatches(names: readonly string[], onChange: () => void): TemplateResult {
  return html`<div class="swatches" @transitionend=${onChange}>
    ${names.map((name) => html`<i class=${name}></i>`)}
  </div>`;
}

/**
 * Brings the page's tile colours to the canvas. Each is worn by an unseen element, so the browser works out any
 * `light-dark()` or `color-mix()` in it, and a transition tells of a change with no polling. The function that this
 * returns gives the same palette until a colour changes.
 */
export function tinter<Palette>(
  host: Element,
  tint: (base: Palette, shades: (Shades | undefined)[]) => Palette,
): (base: Palette) => Palette {
  let last: { base: Palette; key: string; palette: Palette } | undefined;
  return (base) => {
    const shades = Array.from(host.shadowRoot?.querySelectorAll('.swatches i') ?? [], (swatch) => {
      const { color, borderTopColor, borderBottomColor } = getComputedStyle(swatch);
      return color && color !== UNSET
        ? { fill: color, light: borderTopColor, side: borderBottomColor }
        : undefined;
    });
    const key = JSON.stringify(shades);
    if (last?.base !== base || last.key !== key) last = { base, key, palette: tint(base, shades) };
    return last.palette;
  };
}
