type Deferred = typeof import('./deferred.ts');

/** Undefined until the app has fetched it. Moves do not wait for it. */
export let deferred: Deferred | undefined;

let loading: Promise<void> | undefined;

/** For bundles that have it from the start. */
export function provideDeferred(loaded: Deferred): void {
  deferred = loaded;
}

async function load(): Promise<void> {
  try {
    deferred = await import('./deferred.ts');
  } catch {
    loading = undefined;
  }
}

/** Once it is loaded, `use` runs at once: Safari wakes audio only inside the gesture itself. */
export function withDeferred(use: (loaded: Deferred) => void): void {
  if (deferred) {
    use(deferred);
    return;
  }
  loading ??= load();
  void loading.then(() => deferred && use(deferred));
}

/** Call during every gesture. */
export function wakeSound(board: { muted: boolean }): void {
  if (!board.muted) withDeferred(({ wakeAudio }) => wakeAudio());
}
