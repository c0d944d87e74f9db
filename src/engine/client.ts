import { codedError, errorFrom } from '../core/coded-message.ts';
import {
  type Dispatch,
  HEARTBEAT_MS,
  type InputOf,
  type Jobs,
  type Reply,
  type Request,
  type ResultOf,
  type WorkerModule,
} from './protocol.ts';

const SILENCE_MS = 6 * HEARTBEAT_MS;
/** A worker's script may still have to cross a slow network. */
const STARTUP_MS = 8000;
const CRASHES_BEFORE_FALLBACK = 3;

/** The two ways to run one worker module. */
export interface EngineSource<EngineJobs extends Jobs> {
  startWorker(): Worker;
  /** Loads it on the main thread. It is a download of its own, since few pages need it. */
  importWorker(): Promise<{ default: WorkerModule<EngineJobs> }>;
}

interface PendingRequest {
  request: Request;
  resolve(result: unknown): void;
  reject(error: unknown): void;
  onProgress?(done: number): void;
}

/** Asks a worker to run jobs. It replaces a worker that dies, and uses the main thread where none can run. */
export class Engine<EngineJobs extends Jobs> {
  readonly #pending = new Map<number, PendingRequest>();
  #lastId = 0;
  #worker?: Worker;
  #workerHasReplied = false;
  #crashes = 0;
  #mainThread?: Promise<Dispatch>;
  #watchdog?: ReturnType<typeof setTimeout>;

  constructor(private readonly source: EngineSource<EngineJobs>) {}

  /** Starts the worker ahead of the first request, which then need not wait for its download. */
  warmUp(): void {
    if (!this.#worker) this.#startWorker();
  }

  /** Rejects with the job's own message when it refuses its input. `onProgress` is told from 0 to 1. */
  ask<Name extends keyof EngineJobs & string>(
    job: Name,
    input: InputOf<EngineJobs[Name]>,
    signal?: AbortSignal,
    onProgress?: (done: number) => void,
  ): Promise<ResultOf<EngineJobs[Name]>> {
    return new Promise((resolve, reject) => {
      signal?.throwIfAborted();
      const id = ++this.#lastId;
      const request: Request = { type: 'run', id, job, input };
      // Sending throws when the input cannot be copied; the request is then never listed.
      this.#send(request);
      this.#pending.set(id, { request, resolve, reject, onProgress });
      if (this.#pending.size === 1) this.#resetWatchdog();
      signal?.addEventListener('abort', () => this.#cancel(id, signal.reason), { once: true });
    });
  }

  #send(request: Request): void {
    const worker = this.#worker ?? this.#startWorker();
    if (worker) {
      worker.postMessage(request);
      return;
    }
    this.#mainThread ??= this.#startOnMainThread();
    this.#mainThread.then(
      (dispatch) => dispatch(request),
      () => {
        // Neither the worker nor its module could be loaded. The network may be back by the next request.
        this.#mainThread = undefined;
        this.#crashes = 0;
        this.#take(request.id)?.reject(
          codedError('engine-not-loaded', 'The game engine could not be loaded. Check the connection.'),
        );
      },
    );
  }

  #startWorker(): Worker | undefined {
    if (this.#crashes >= CRASHES_BEFORE_FALLBACK) return undefined;
    try {
      this.#worker = this.source.startWorker();
    } catch {
      this.#crashes = CRASHES_BEFORE_FALLBACK;
      return undefined;
    }
    this.#workerHasReplied = false;
    this.#worker.onmessage = (event: MessageEvent<Reply>) => {
      this.#workerHasReplied = true;
      if (event.data.type === 'done' || event.data.type === 'refused') this.#crashes = 0;
      this.#receive(event.data);
    };
    this.#worker.onerror = (event) => {
      event.preventDefault();
      this.#recover();
    };
    return this.#worker;
  }

  async #startOnMainThread(): Promise<Dispatch> {
    const { default: worker } = await this.source.importWorker();
    return worker.connect((reply) => this.#receive(reply));
  }

  #receive(reply: Reply): void {
    if (reply.type === 'progress') this.#pending.get(reply.id)?.onProgress?.(reply.done);
    if (reply.type === 'done') this.#take(reply.id)?.resolve(reply.result);
    if (reply.type === 'refused') this.#take(reply.id)?.reject(errorFrom(reply.cause));
    this.#resetWatchdog();
  }

  #cancel(id: number, reason: unknown): void {
    const pending = this.#take(id);
    if (!pending) return;
    pending.reject(reason);
    this.#send({ type: 'cancel', id });
    this.#resetWatchdog();
  }

  #take(id: number): PendingRequest | undefined {
    const pending = this.#pending.get(id);
    this.#pending.delete(id);
    return pending;
  }

  /** The timer runs only while a request is unanswered. */
  #resetWatchdog(): void {
    clearTimeout(this.#watchdog);
    if (!this.#worker || this.#pending.size === 0) return;
    this.#watchdog = setTimeout(() => this.#recover(), this.#workerHasReplied ? SILENCE_MS : STARTUP_MS);
  }

  #recover(): void {
    if (!this.#worker) return;
    this.#worker.onmessage = null;
    this.#worker.onerror = null;
    this.#worker.terminate();
    this.#worker = undefined;
    // A worker that never replied is probably blocked, so another would fail too.
    this.#crashes = this.#workerHasReplied ? this.#crashes + 1 : CRASHES_BEFORE_FALLBACK;
    for (const { request } of this.#pending.values()) this.#send(request);
    this.#resetWatchdog();
  }
}
