import { type CSSResult, unsafeCSS } from 'lit';
import base from './base.css?inline';
import { themeCss } from './theme.ts';

/** An element's own style sheets, after those that every element shares. */
export function elementStyles(...sheets: string[]): CSSResult[] {
  return [themeCss, base, ...sheets].map(unsafeCSS);
}
