// The answering end of the protocol, the same in a worker and on the main thread.
import { causeOf } from '../core/coded-message.ts';
import type { Work } from '../core/pausable-work.ts';
import {
  type Dispatch,
  HEARTBEAT_MS,
  type Jobs,
  type Reply,
  type Request,
  type WorkerModule,
} from './protocol.ts';

const SLICE_MS = 5;
const PROGRESS_STEP = 0.01;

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
async function runInSlices<Result>(
  work: Work<Result>,
  signal: AbortSignal,
  onPause: (done: number) => void,
): Promise<Result> {
  let done = 0;
  for (;;) {
    signal.throwIfAborted();
    const deadline = performance.now() + SLICE_MS;
    do {
      const step = work.next();
      if (step.done) return step.value;
      done = step.value ?? done;
    } while (performance.now() < deadline);
    onPause(done);
    await nextTask();
  }
}

export function createDispatcher(jobs: Jobs, reply: (reply: Reply) => void): Dispatch {
  const running = new Map<number, AbortController>();
  let lastHeartbeat = 0;

  function heartbeat(): void {
    if (performance.now() - lastHeartbeat < HEARTBEAT_MS) return;
    lastHeartbeat = performance.now();
    reply({ type: 'alive' });
  }

  async function run(id: number, name: string, input: unknown): Promise<void> {
    const controller = new AbortController();
    running.set(id, controller);
    let reported = 0;
    function onPause(done: number): void {
      heartbeat();
      if (done < reported + PROGRESS_STEP) return;
      reported = done;
      reply({ type: 'progress', id, done });
    }
    try {
      const job = jobs[name];
      if (!job) throw new Error(`The engine has no job named ${name}.`);
      // The client's types match each input to its job.
      const result = await runInSlices(job(input as never), controller.signal, onPause);
      reply({ type: 'done', id, result });
    } catch (error) {
      if (!controller.signal.aborted) reply({ type: 'refused', id, cause: causeOf(error) });
    } finally {
      running.delete(id);
    }
  }

  return (request) => {
    if (request.type === 'cancel') running.get(request.id)?.abort();
    else void run(request.id, request.job, request.input);
  };
}

function answerPage(jobs: Jobs): void {
  const dispatch = createDispatcher(jobs, (reply) => self.postMessage(reply));
  self.onmessage = (event: MessageEvent<Request>) => dispatch(event.data);
  self.postMessage({ type: 'alive' } satisfies Reply);
}

/** Makes a worker module's default export. Inside a worker, it also starts answering the page. */
export function defineWorker<WorkerJobs extends Jobs>(jobs: WorkerJobs): WorkerModule<WorkerJobs> {
  if ('WorkerGlobalScope' in globalThis) answerPage(jobs);
  return { jobs, connect: (reply) => createDispatcher(jobs, reply) };
}
