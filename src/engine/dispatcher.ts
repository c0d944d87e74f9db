import { messageOf } from '../core/messages.ts';
import { HEARTBEAT_MS, type Jobs, type Reply, type Request } from './protocol.ts';
import { runInSlices } from './scheduler.ts';

/** The answering end of the protocol, the same in a worker and on the main thread. */
export function createDispatcher(jobs: Jobs, reply: (reply: Reply) => void): (request: Request) => void {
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
    try {
      const job = jobs[name];
      if (!job) throw new Error(`The engine has no job named ${name}.`);
      // The client's types match each input to its job.
      const result = await runInSlices(job(input as never), controller.signal, heartbeat);
      reply({ type: 'done', id, result });
    } catch (error) {
      if (!controller.signal.aborted) reply({ type: 'refused', id, message: messageOf(error) });
    } finally {
      running.delete(id);
    }
  }

  return (request) => {
    if (request.type === 'cancel') running.get(request.id)?.abort();
    else void run(request.id, request.job, request.input);
  };
}

/** Answers the page from inside a worker. */
export function serve(jobs: Jobs): void {
  const dispatch = createDispatcher(jobs, (reply) => self.postMessage(reply));
  self.onmessage = (event: MessageEvent<Request>) => dispatch(event.data);
  self.postMessage({ type: 'alive' } satisfies Reply);
}
