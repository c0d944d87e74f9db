import { coded, englishOf, type Text } from '../core/coded-message.ts';
import {
  CLUB_PLAY_HEADER,
  causeField,
  type GameView,
  type RefusalCode,
  type Refused,
  TILE_SETS_HEADER,
  withCause,
} from './protocol.ts';

export const TIMEOUT_MS = 10_000;

type Method = 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE';

/** A request as the signed-in player. The path follows `api/`, and it rejects with a `RequestError`. */
export type Ask = <Answer>(method: Method, path: string, body?: object) => Promise<Answer>;

interface Refusal {
  kind: RefusalCode;
  reason: Text;
  game?: GameView;
}

const UNREACHABLE: Refusal = {
  kind: 'unavailable',
  reason: coded('server-unreachable', 'The server could not be reached. Check the connection and try again.'),
};

/** Its message is for the player. Like any coded error it has that message's `code` and `values`, if the server gave them. */
export class RequestError extends Error {
  /** The `code` of the server's answer, which says what to do next. */
  readonly kind: RefusalCode;
  readonly game?: GameView;
  /** How long the server asked to be left alone. */
  readonly waitMs: number;
  /** Whether no answer came from the server, not even a refusal. */
  readonly isUnanswered: boolean;

  constructor(refused?: Refusal, waitMs = 0) {
    const { kind, reason, game } = refused ?? UNREACHABLE;
    super(englishOf(reason));
    Object.assign(this, causeField(reason).cause);
    this.isUnanswered = refused === undefined;
    this.kind = kind;
    this.game = game;
    this.waitMs = waitMs;
  }
}

/** Whether asking again would get the same answer. */
export function isPermanentRefusal(error: unknown): error is RequestError {
  return (
    error instanceof RequestError &&
    !['unavailable', 'too-many', 'unauthorised', 'signed-out'].includes(error.kind)
  );
}

export function isUnreachable(error: unknown): boolean {
  return error instanceof RequestError && error.isUnanswered;
}

export function hasKind(error: unknown, kind: RefusalCode): error is RequestError {
  return error instanceof RequestError && error.kind === kind;
}

/** Only the server's own refusals count. A proxy's or a portal's page means that it was not reached. */
function errorOf(response: Response, answer: unknown): RequestError {
  const { code, error, cause, game } = Object(answer) as Partial<Refused>;
  const waitMs = 1000 * (Number(response.headers.get('Retry-After')) || 0);
  if (typeof code !== 'string' || typeof error !== 'string') return new RequestError(undefined, waitMs);
  const kind = response.status >= 500 ? 'unavailable' : code;
  return new RequestError({ kind, reason: withCause(error, cause), game }, waitMs);
}

export async function request<Answer>(
  url: URL,
  method: Method,
  body?: object,
  token?: string,
  timeoutMs = TIMEOUT_MS,
): Promise<Answer> {
  const response = await fetch(url, {
    method,
    headers: {
      [TILE_SETS_HEADER]: '1',
      [CLUB_PLAY_HEADER]: '1',
      ...(body && { 'Content-Type': 'application/json' }),
      ...(token && { Authorization: `Bearer ${token}` }),
    },
    body: body && JSON.stringify(body),
    cache: 'no-store',
    signal: AbortSignal.timeout(timeoutMs),
  }).catch(() => undefined);
  if (!response) throw new RequestError();
  const answer: unknown = await response.json().catch(() => undefined);
  if (!response.ok || answer === undefined) throw errorOf(response, answer);
  return answer as Answer;
}
