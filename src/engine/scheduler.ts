import type { Work } from '../core/work.ts';

const SLICE_MS = 5;

/** Lets waiting messages and input in. A timer would be slowed to 4 ms or more. */
function nextTask(): Promise<void> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(null);
  });
}

/** Runs work in short slices, so that it holds nothing else up and can be stopped. */
export async function runInSlices<Result>(
  work: Work<Result>,
  signal: AbortSignal,
  onPause: () => void,
): Promise<Result> {
  for (;;) {
    signal.throwIfAborted();
    const deadline = performance.now() + SLICE_MS;
    do {
      const step = work.next();
      if (step.done) return step.value;
    } while (performance.now() < deadline);
    onPause();
    await nextTask();
  }
}
