// Reads who sent a request, and its body, each within its limits.
import type { IncomingMessage } from 'node:http';
import { isIPv6, SocketAddress } from 'node:net';
import type { Context, MiddlewareHandler } from 'hono';
import type * as v from 'valibot';
import { coded } from '../../core/coded-message.ts';
import type { RateLimit } from '../rate-limit.ts';
import { Refusal } from '../refusal.ts';
import type { Settings } from '../settings.ts';
import type { Env } from './context.ts';
import { checkJson } from './schemas.ts';

const LARGEST_BODY = 16_384;

/** The address's /64 prefix, since one household can use any address under it. */
function networkOf(ipv6: string): string {
  const { address } = new SocketAddress({ address: ipv6, family: 'ipv6' });
  if (address.includes('.')) return address.slice(address.lastIndexOf(':') + 1);
  const [head = [], tail = []] = address.split('::').map((part) => part.split(':').filter(Boolean));
  const groups = [...head, ...Array(8 - head.length - tail.length).fill('0'), ...tail];
  return groups.slice(0, 4).join(':');
}

/** The address that rate limits count a request against. Only the entries that our own proxies add are trusted. */
export function addressOf({ headers, socket }: IncomingMessage, proxies: number): string {
  const hops = String(headers['x-forwarded-for'] ?? '').split(',');
  const forwarded = proxies > 0 ? hops.at(-proxies)?.trim() : undefined;
  // Some proxies add the port.
  const address = (forwarded || socket.remoteAddress || '').replace(
    /^\[(.*)\](:\d+)?$|^([\d.]+):\d+$/,
    '$1$3',
  );
  return isIPv6(address) ? networkOf(address.replace(/%.*/, '')) : address.slice(0, 45);
}

/** Counts a request against each limit, by its address. */
export function limitByAddress({ proxies }: Settings, ...limits: RateLimit[]): MiddlewareHandler<Env> {
  return (c, next) => {
    const address = addressOf(c.env.incoming, proxies);
    for (const limit of limits) limit.take(address);
    return next();
  };
}

export function tokenOf({ req }: Context<Env>): string {
  const [, token] = req.header('authorization')?.match(/^Bearer\s+(\S+)$/i) ?? [];
  if (token) return token;
  throw new Refusal(
    'unauthorised',
    coded('token-missing', 'Send a token, as Authorization: Bearer <token>.'),
  );
}

function checkSize(bytes: number): void {
  if (bytes > LARGEST_BODY)
    throw new Refusal('too-large', coded('request-too-large', 'The request is over the limit of 16 kB.'));
}

export const limitStatedSize: MiddlewareHandler<Env> = ({ env }, next) => {
  checkSize(Number(env.incoming.headers['content-length'] ?? 0));
  return next();
};

/** A body that states no length is refused as soon as too much of it has come. */
export async function readBody<Schema extends v.GenericSchema>(
  { env }: Context<Env>,
  schema: Schema,
  ifEmpty = '',
): Promise<v.InferOutput<Schema>> {
  let body = Buffer.alloc(0);
  try {
    // Destroying the request would take the socket with it, and the refusal.
    for await (const chunk of env.incoming.iterator({ destroyOnReturn: false })) {
      body = Buffer.concat([body, chunk]);
      checkSize(body.length);
    }
  } catch (error) {
    throw error instanceof Refusal
      ? error
      : new Refusal('invalid', coded('request-cut-short', 'The request was cut short.'));
  }
  return checkJson(schema, new TextDecoder().decode(body) || ifEmpty);
}
