// A static host that gzips. It slows the link itself, since DevTools' throttling is set target by target, and so
// can miss a worker's or a service worker's requests.
import { createServer } from 'node:http';
import { extname } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { TYPES } from '../app/host.js';

const PACKET_BYTES = 1460;

/** Set `link` to `{ bitsPerSecond, latencyMs }` to make every response share one slow link. */
export async function startServer(files) {
  const gzipped = new Map([...files].map(([path, body]) => [path, gzipSync(body)]));
  const host = { link: undefined };
  let linkFreeAt = 0;

  async function trickle(response, body, { bitsPerSecond, latencyMs }) {
    await sleep(latencyMs);
    linkFreeAt = Math.max(linkFreeAt, performance.now());
    for (let at = 0; at < body.length && !response.destroyed; at += PACKET_BYTES) {
      const packet = body.subarray(at, at + PACKET_BYTES);
      // Booked against the clock, so that late timers do not add up to a slower link.
      linkFreeAt += (packet.length * 8000) / bitsPerSecond;
      if (linkFreeAt > performance.now()) await sleep(linkFreeAt - performance.now());
      response.write(packet);
    }
    response.end();
  }

  const server = createServer((request, response) => {
    const path = new URL(request.url, 'http://127.0.0.1').pathname.replace(/\/$/, '/index.html');
    const body = gzipped.get(path);
    if (!body) {
      response.writeHead(404).end();
      return;
    }
    response.writeHead(200, {
      'content-type': TYPES[extname(path)],
      'content-encoding': 'gzip',
      'content-length': body.length,
      'cache-control': path.includes('/assets/') ? 'max-age=31536000, immutable' : 'no-cache',
    });
    if (host.link) void trickle(response, body, host.link);
    else response.end(body);
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  host.origin = `http://127.0.0.1:${server.address().port}`;
  host.stop = () => {
    server.close();
    server.closeAllConnections();
  };
  return host;
}
