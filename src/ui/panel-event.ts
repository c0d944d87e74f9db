export const PANEL_OPENED = 'tileturn-panel-opened';

/**
 * Fired by an element that has opened a card or a dialog of its own. An element leaves the page's history alone, so the
 * app's router listens for this, and lets Back close the panel. It is not part of the published API.
 */
export class PanelOpenedEvent extends Event {
  constructor(
    readonly close: () => void,
    /** Aborts when the panel has closed, by whatever means. */
    readonly signal: AbortSignal,
  ) {
    super(PANEL_OPENED, { bubbles: true, composed: true });
  }
}
