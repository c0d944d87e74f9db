/** What a mode or a race adds to the game screen. */
export interface ModeAdditions {
  /** In place of the coach's line. */
  line?: unknown;
  /** A stage's tip in the player's language, for the coach. */
  tip?: string;
  /** For the board. */
  marks?: Record<string, string>;
  /** For the HUD, as are the next two. */
  target?: number;
  par?: number;
  rival?: number;
  /** What the end-of-game card says. */
  verdict?: unknown;
  /** That card's main button. */
  mainButton?: { label: string; run(): unknown; replacesShare?: boolean };
  /** A lesser button, beside Review. */
  otherButton?: { label: string; run(click: Event): unknown };
}

/** Follows the game on the board. `ModeControllers` makes it, and gives it the screen to run tasks on. */
export interface ModeController {
  /** Empty for a game that is not of its kind. */
  additions(): ModeAdditions;
}
