type Flourishes = typeof import('./flourishes.ts');

/** Undefined until loaded. The game plays without them. */
export let flourishes: Flourishes | undefined;

let loading: Promise<void> | undefined;

async function load(): Promise<void> {
  try {
    flourishes = await import('./flourishes.ts');
  } catch {
    loading = undefined;
  }
}

/** Once they are loaded, `use` runs at once: Safari wakes audio only inside the gesture itself. */
export function withFlourishes(use?: (loaded: Flourishes) => void): void {
  if (flourishes) {
    use?.(flourishes);
    return;
  }
  loading ??= load();
  void loading.then(() => flourishes && use?.(flourishes));
}

/** Call during every gesture. */
export function wakeSound(board: { muted: boolean }): void {
  if (!board.muted) withFlourishes(({ wakeAudio }) => wakeAudio());
}
