import { html, svg, type TemplateResult } from 'lit';
import type { ThemeName } from '../../../ui/theme.ts';
import type { Say } from '../view/english.ts';
import { PALETTES } from '../view/palette.ts';
import { FACE_SHAPES, forFace } from '../view/shapes.ts';

const STEP = 175;

/** The faces in turning order, back round to the first. */
export function renderCycle(say: Say, faces: number, theme: ThemeName): TemplateResult {
  const palette = PALETTES[theme];
  const order = [...Array(faces).keys(), 0];
  const tiles = order.map((face, index) => {
    const { name, outline, mark, quarters } = forFace(FACE_SHAPES, face);
    const { fill, edge } = forFace(palette.faces, face);
    return svg`<g transform="translate(${index * STEP})">
      <path d=${index > 0 ? 'M-106 0H-70M-84 -14L-70 0L-84 14' : ''} stroke="currentColor" stroke-width="7" />
      <g transform="rotate(${90 * quarters})">
        <path d=${outline} fill="var(--turn-tile-${name}, ${fill})" stroke="var(--turn-tile-${name}, ${edge})" stroke-width="4" />
        <path d=${mark} stroke="var(--turn-tile-mark, ${palette.mark})" stroke-width="10" />
      </g>
    </g>`;
  });
  const names = order.map((face) => say(forFace(FACE_SHAPES, face).name));
  return html`<svg
    part="cycle"
    role="img"
    aria-label=${say('turningOrder', { faces: names.join(', ') })}
    viewBox="-50 -50 ${faces * STEP + 100} 100"
  >${tiles}</svg>`;
}
