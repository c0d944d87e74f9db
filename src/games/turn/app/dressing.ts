/** What a mode, a race or an ending adds to the game screen. */
export interface Dressing {
  /** For the mode button. */
  title?: string;
  /** In place of the coach's line. */
  line?: unknown;
  /** For the end-of-game card. */
  ending?: unknown;
  marks?: Record<string, string>;
  target?: number;
  par?: number;
  rival?: number;
}
