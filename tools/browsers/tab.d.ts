export interface Point {
  x: number;
  y: number;
}

export type Key = 'ArrowLeft' | 'ArrowRight' | 'ArrowUp' | 'ArrowDown' | 'Enter' | 'Space' | 'a' | 's' | 't';

/** The little that tests ask of a browser, so that one test runs in every engine. */
export interface Tab {
  goto(url: string): Promise<void>;
  reload(): Promise<void>;
  /** Makes `evaluate` run in the page's first iframe, until the next `goto`. */
  enterFrame(): Promise<void>;
  /** Arguments and result travel as JSON. */
  evaluate(script: (...args: unknown[]) => unknown, ...args: unknown[]): Promise<unknown>;
  /** Presses the mouse button at the first point, and releases it at the last. */
  pointer(from: Point, to?: Point): Promise<void>;
  press(key: Key): Promise<void>;
  resize(width: number, height: number): Promise<void>;
  /** The viewport, as a PNG. */
  screenshot(): Promise<Buffer>;
  close(): Promise<void>;
}
