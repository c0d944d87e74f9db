import { msg } from './text.ts';

/**
 * Wraps a function that downloads part of the app, so that it runs once. If it fails, the error's message is
 * `describeFailure()`, and the next call tries again.
 */
export function onDemand<Args extends unknown[], Loaded>(
  load: (...args: Args) => Promise<Loaded>,
  describeFailure = (): string => msg('That could not be loaded. Check the connection and reload.'),
): (...args: Args) => Promise<Loaded> {
  let loading: Promise<Loaded> | undefined;
  return (...args) => {
    loading ??= load(...args).catch((cause: unknown) => {
      loading = undefined;
      throw new Error(describeFailure(), { cause });
    });
    return loading;
  };
}
