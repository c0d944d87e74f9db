import { html, svg, type TemplateResult } from 'lit';
import type { ThemeName } from '../../ui/theme.ts';
import { PALETTES } from '../view/palette.ts';
import { FACE_SHAPES, forFace } from '../view/shapes.ts';

const STEP = 175;

/** The faces in turning order, back round to the first. */
export function renderCycle(faces: number, theme: ThemeName): TemplateResult {
  const palette = PALETTES[theme];
  const order = [...Array(faces).keys(), 0];
  const tiles = order.map((face, index) => {
    const { outline, mark, quarters } = forFace(FACE_SHAPES, face);
    const { fill, edge } = forFace(palette.faces, face);
    return svg`<g transform="translate(${index * STEP})">
      <path d=${index > 0 ? 'M-106 0H-70M-84 -14L-70 0L-84 14' : ''} stroke="currentColor" stroke-width="7" />
      <g transform="rotate(${90 * quarters})">
        <path d=${outline} fill=${fill} stroke=${edge} stroke-width="4" />
        <path d=${mark} stroke=${palette.mark} stroke-width="10" />
      </g>
    </g>`;
  });
  const names = order.map((face) => forFace(FACE_SHAPES, face).name);
  return html`<svg
    part="cycle"
    role="img"
    aria-label="Turning order: ${names.join(', ')}"
    viewBox="-50 -50 ${faces * STEP + 100} 100"
  >${tiles}</svg>`;
}
