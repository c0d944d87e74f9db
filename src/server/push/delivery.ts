// One request to a push service (RFC 8030), and what its answer means.
import { hash } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import { Agent, request } from 'node:https';
import type { VapidKeys } from 'web-push';
import type { PushMessage } from '../../core/push-message.ts';
import type { PushSubscriptionRow } from '../store/tables.ts';
import { MINUTE, SECOND } from '../time.ts';
import { authorizationFor, loadWebPush } from './vapid.ts';

const ANSWER_WITHIN = 10 * SECOND;

export interface Push {
  subscription: PushSubscriptionRow;
  message: Omit<PushMessage, 'mustShow'>;
  /** How long the service should keep it for a device that is off. */
  lifetime: number;
  /** Whether it should wake a phone that is saving its battery. */
  isUrgent: boolean;
}

export interface Answer {
  outcome: 'sent' | 'gone' | 'retried' | 'dropped';
  /** A status or an error's code, for the log. An error's message could hold the endpoint. */
  cause: string;
  /** How long the service asked to be left alone. */
  wait?: number;
}

/** `Retry-After` is a number of seconds, or a date. */
function waitOf(retryAfter = ''): number {
  return (/^\d+$/.test(retryAfter) ? Number(retryAfter) * SECOND : Date.parse(retryAfter) - Date.now()) || 0;
}

/** A redirect is dropped like any refusal, since it could lead anywhere. */
function answerOf({ statusCode: status = 0, headers }: IncomingMessage): Answer {
  const cause = String(status);
  if (status >= 200 && status < 300) return { outcome: 'sent', cause };
  if (status === 404 || status === 410) return { outcome: 'gone', cause };
  // Microsoft's service throttles with a 406.
  if ([406, 408, 429].includes(status) || status >= 500)
    return { outcome: 'retried', cause, wait: waitOf(headers['retry-after']) };
  return { outcome: 'dropped', cause };
}

/** Keeps connections to the push services open. The library's own sender would sign every request anew. */
export class PushClient {
  readonly #agent = new Agent({ keepAlive: true, timeout: MINUTE });

  /** `contact` is the server's public origin, if it is set. */
  constructor(private readonly contact?: string) {}

  /** It never rejects. */
  async send(push: Push, keys: VapidKeys): Promise<Answer> {
    try {
      return answerOf(await this.#post(push, keys));
    } catch (error) {
      return { outcome: 'retried', cause: String(Object(error).code ?? 'failed') };
    }
  }

  /** Fails the requests that are under way. */
  close(): void {
    this.#agent.destroy();
  }

  async #post(
    { subscription, message, lifetime, isUrgent }: Push,
    keys: VapidKeys,
  ): Promise<IncomingMessage> {
    const { endpoint, service, p256dh, auth, site } = subscription;
    const url = new URL(endpoint);
    const isApple = service === 'apple';
    const text = JSON.stringify({ ...message, mustShow: isApple } satisfies PushMessage);
    const { encrypt } = await loadWebPush();
    const { cipherText } = encrypt(p256dh, auth, text, 'aes128gcm');
    const headers = {
      authorization: await authorizationFor(url.origin, keys, this.contact ?? site ?? undefined),
      'content-encoding': 'aes128gcm',
      'content-type': 'application/octet-stream',
      ttl: Math.max(0, Math.ceil(lifetime / SECOND)),
      urgency: isUrgent ? 'high' : 'normal',
      // A game's next push replaces one that still waits at the service, which cannot tell from this who plays whom.
      // Apple's has refused valid topics.
      ...(!isApple && { topic: hash('sha256', `${auth} ${message.tag}`, 'base64url').slice(0, 32) }),
    };
    return new Promise((resolve, reject) => {
      const posting = request(url, { method: 'POST', headers, agent: this.#agent }, (response) =>
        resolve(response.resume()),
      );
      const timer = setTimeout(
        () => posting.destroy(Object.assign(new Error('No answer came in time.'), { code: 'ETIMEDOUT' })),
        ANSWER_WITHIN,
      );
      posting.on('close', () => clearTimeout(timer));
      posting.on('error', reject).end(cipherText);
    });
  }
}
