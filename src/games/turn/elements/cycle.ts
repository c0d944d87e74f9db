// The faces in turning order, for the HUD and for How to play.
import { html, svg, type TemplateResult } from 'lit';
import { translator } from '../../../ui/phrases.ts';
import type { ThemeName } from '../../../ui/theme.ts';
import { ENGLISH, type PhraseKey } from '../view/english.ts';
import { PALETTES, type Palette } from '../view/palette.ts';
import { FACE_SHAPES, forFace } from '../view/shapes.ts';
import { ADD_ON, type Board } from './board-interface.ts';

/** From one tile to the next, in units of which a tile has 100. */
const STEP = 175;

function renderTile(face: number, palette: Palette, image?: HTMLImageElement): TemplateResult {
  if (image) return svg`<image href=${image.src} x="-45" y="-45" width="90" height="90" />`;
  const { name, outline, mark, quarters } = forFace(FACE_SHAPES, face);
  const { fill, edge } = forFace(palette.faces, face);
  return svg`<g transform="rotate(${90 * quarters})">
    <path d=${outline} fill="var(--turn-tile-${name}, ${fill})" stroke="var(--turn-tile-${name}, ${edge})" stroke-width="4" />
    <path d=${mark} stroke="var(--turn-tile-mark, ${palette.mark})" stroke-width="10" />
  </g>`;
}

/** It goes back round to the first face. */
export function renderCycle(board: Board | undefined, faces: number, theme: ThemeName): TemplateResult {
  const say = translator<PhraseKey>(board?.wording ?? ENGLISH);
  const order = [...Array(faces).keys(), 0];
  const tiles = order.map(
    (face, index) => svg`<g transform="translate(${index * STEP})">
      <path d=${index > 0 ? 'M-106 0H-70M-84 -14L-70 0L-84 14' : ''} stroke="currentColor" stroke-width="7" />
      ${renderTile(face, PALETTES[theme], board?.[ADD_ON]?.images[face])}
    </g>`,
  );
  const names = order.map((face) => say(forFace(FACE_SHAPES, face).name));
  return html`<svg
    part="cycle"
    role="img"
    aria-label=${say('turningOrder', { faces: names.join(', ') })}
    viewBox="-50 -50 ${faces * STEP + 100} 100"
  >${tiles}</svg>`;
}
