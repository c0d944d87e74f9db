/**
 * Wraps a function that downloads part of the app, so that it runs once. If it fails, the error tells the player
 * that `name` could not be loaded, and the next call tries again.
 */
export function onDemand<Args extends unknown[], Loaded>(
  name: string,
  load: (...args: Args) => Promise<Loaded>,
): (...args: Args) => Promise<Loaded> {
  let loading: Promise<Loaded> | undefined;
  return (...args) => {
    loading ??= load(...args).catch((cause: unknown) => {
      loading = undefined;
      throw new Error(`${name} could not be loaded. Check the connection and reload.`, { cause });
    });
    return loading;
  };
}
