import { html, type TemplateResult } from 'lit';

export const BACK_ICON = 'M15 5l-7 7 7 7';
export const FORWARD_ICON = 'M9 5l7 7-7 7';
export const PLUS_ICON = 'M12 5v14M5 12h14';
export const MAP_ICON = 'M9 4L3 6v14l6-2 6 2 6-2V4l-6 2zM9 4v14M15 6v14';
export const CROSS_ICON = 'M6 6l12 12M18 6L6 18';

/** A line icon, from a path in a box of 24 units. Back and forward are mirrored in a right-to-left language. */
export function icon(path: string): TemplateResult {
  const isArrow = path === BACK_ICON || path === FORWARD_ICON;
  return html`<svg class=${isArrow ? 'icon back-or-forward' : 'icon'} viewBox="0 0 24 24" aria-hidden="true"><path d=${path} /></svg>`;
}
