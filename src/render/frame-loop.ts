/** Asks for animation frames only while there is something new to draw. */
export class FrameLoop {
  #request?: number;

  /** `draw` returns whether anything is still moving. */
  constructor(private readonly draw: (now: number) => boolean) {}

  requestFrame(): void {
    this.#request ??= requestAnimationFrame(() => {
      // Cleared first, so that `drawNow` does not cancel a request that has already run.
      this.#request = undefined;
      this.drawNow();
    });
  }

  drawNow(): void {
    this.stop();
    // The frame's own timestamp can be older than the tap that asked for it.
    if (this.draw(performance.now())) this.requestFrame();
  }

  stop(): void {
    if (this.#request !== undefined) cancelAnimationFrame(this.#request);
    this.#request = undefined;
  }
}
