import type { IncomingMessage } from 'node:http';
import { isIPv6, SocketAddress } from 'node:net';

/** A household has a whole /64 to pick its addresses from. */
function networkOf(ipv6: string): string {
  const { address } = new SocketAddress({ address: ipv6, family: 'ipv6' });
  if (address.includes('.')) return address.slice(address.lastIndexOf(':') + 1);
  const [head = [], tail = []] = address.split('::').map((part) => part.split(':').filter(Boolean));
  const groups = [...head, ...Array(8 - head.length - tail.length).fill('0'), ...tail];
  return groups.slice(0, 4).join(':');
}

/** Whom the limits count a request against. A client can write anything in front of what the proxies add. */
export function addressOf({ headers, socket }: IncomingMessage, proxies: number): string {
  const forwarded =
    proxies > 0
      ? String(headers['x-forwarded-for'] ?? '')
          .split(',')
          .at(-proxies)
          ?.trim()
      : undefined;
  // Some proxies add the port.
  const address = (forwarded || socket.remoteAddress || '').replace(
    /^\[(.*)\](:\d+)?$|^([\d.]+):\d+$/,
    '$1$3',
  );
  return isIPv6(address) ? networkOf(address.replace(/%.*/, '')) : address.slice(0, 45);
}
