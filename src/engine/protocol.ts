// The messages between an `Engine` and its worker.
import type { Text } from '../core/coded-message.ts';
import type { Work } from '../core/pausable-work.ts';

/** What an engine can be asked, by name. Jobs keep nothing between calls, so any can be asked again. */
export type Jobs = Record<string, (input: never) => Work<unknown>>;

export type InputOf<Job extends Jobs[string]> = Parameters<Job>[0];
export type ResultOf<Job extends Jobs[string]> = ReturnType<Job> extends Work<infer Result> ? Result : never;

export type Request =
  { type: 'run'; id: number; job: string; input: unknown } | { type: 'cancel'; id: number };

export type Reply =
  | { type: 'done'; id: number; result: unknown }
  | { type: 'refused'; id: number; cause: Text }
  /** How far a job has got, from 0 to 1, if it tells. */
  | { type: 'progress'; id: number; done: number }
  /** Sent on starting and during long jobs, because a killed worker gives no sign but silence. */
  | { type: 'alive' };

export type Dispatch = (request: Request) => void;

/** What a worker's module exports by default, so that the main thread can do the worker's jobs itself. */
export interface WorkerModule<WorkerJobs extends Jobs> {
  jobs: WorkerJobs;
  connect(reply: (reply: Reply) => void): Dispatch;
}

export const HEARTBEAT_MS = 250;
