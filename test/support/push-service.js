// A push service on loopback, with a certificate of its own. It plays the browser's part too, and decrypts what it gets.
import { execFileSync } from 'node:child_process';
import { createECDH, randomBytes } from 'node:crypto';
import { EventEmitter, once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { createServer } from 'node:https';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import ece from 'http_ece';

function makeCertificate(folder) {
  const [key, cert] = [join(folder, 'key.pem'), join(folder, 'cert.pem')];
  const options =
    'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 2 -subj /CN=127.0.0.1';
  const files = ['-keyout', key, '-out', cert];
  execFileSync('openssl', [...options.split(' '), '-addext', 'subjectAltName=IP:127.0.0.1', ...files], {
    stdio: 'pipe',
  });
  return { key: readFileSync(key), cert: readFileSync(cert), path: cert };
}

/** `json` is what a browser's `toJSON()` gives. Set `answer` to respond with other than a 201. */
function createSubscription(endpoint) {
  const privateKey = createECDH('prime256v1');
  const keys = { p256dh: privateKey.generateKeys('base64url'), auth: randomBytes(16).toString('base64url') };
  const arrivals = new EventEmitter();
  let taken = 0;
  const subscription = {
    json: { endpoint, expirationTime: null, keys },
    /** Each is `{ message, headers, time }`. */
    received: [],
    answer: (response) => response.writeHead(201).end(),
    receive(body, { headers }, response) {
      const text = ece.decrypt(body, { version: 'aes128gcm', privateKey, authSecret: keys.auth });
      subscription.received.push({ message: JSON.parse(text), headers, time: Date.now() });
      subscription.answer(response);
      arrivals.emit('push');
    },
    /** Takes the first push that it has not yet taken. */
    async next() {
      while (subscription.received.length <= taken) await once(arrivals, 'push');
      return subscription.received[taken++];
    },
  };
  return subscription;
}

/**
 * A server that is started with `env` trusts it, and posts to nothing else. Unless it `keeps` pushes, it only counts them.
 * A second service can use the first one's `certificate`.
 */
export async function startPushService({ keeps = true, certificate } = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'tileturn-push-'));
  const { key, cert, path } = certificate ?? makeCertificate(folder);
  const subscriptions = new Map();
  const server = createServer({ key, cert }, async (request, response) => {
    const body = await buffer(request).catch(() => undefined);
    if (!body) return;
    service.count++;
    const subscription = subscriptions.get(request.url);
    if (subscription && keeps) subscription.receive(body, request, response);
    else response.writeHead(subscription ? 201 : 404).end();
  });
  server.keepAliveTimeout = 120_000;
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const origin = `https://127.0.0.1:${server.address().port}`;
  const service = {
    origin,
    certificate: { key, cert, path },
    env: { PUSH_SERVICES: origin, NODE_EXTRA_CA_CERTS: path },
    count: 0,
    createSubscription() {
      const url = `/push/${randomBytes(16).toString('hex')}`;
      subscriptions.set(url, createSubscription(origin + url));
      return subscriptions.get(url);
    },
    /** Makes a subscription, and registers it for a client of api.js. */
    async subscribe(client, options = {}) {
      const subscription = service.createSubscription();
      await client.call('POST', 'me/push', { ...subscription.json, ...options });
      return subscription;
    },
    stop() {
      server.close();
      server.closeAllConnections();
      rmSync(folder, { recursive: true, force: true });
    },
  };
  return service;
}
