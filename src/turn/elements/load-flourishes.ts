type Flourishes = typeof import('./flourishes.ts');

/** Undefined until loaded. The game plays without them. */
export let flourishes: Flourishes | undefined;

/** Once they are loaded, `use` runs at once: Safari wakes audio only inside the gesture itself. */
export function withFlourishes(use?: (loaded: Flourishes) => void): void {
  if (flourishes) {
    use?.(flourishes);
    return;
  }
  import('./flourishes.ts').then(
    (loaded) => {
      flourishes = loaded;
      use?.(loaded);
    },
    () => {},
  );
}

/** Call during every gesture. */
export function wakeSound(board: { muted: boolean }): void {
  if (!board.muted) withFlourishes(({ wakeAudio }) => wakeAudio());
}
