import { once } from 'node:events';
import { connect, createServer } from 'node:net';

/**
 * A load balancer's stand-in. Each connection goes to the first of `proxy.servers` that takes it. While `blocksSockets`
 * is set, WebSockets are dropped, and `proxy.cut()` drops every connection that is open.
 */
export async function startProxy(servers) {
  const open = new Set();
  const proxy = { servers, blocksSockets: false };

  async function reach() {
    for (const { port } of proxy.servers) {
      const upstream = connect(port, '127.0.0.1');
      if (await once(upstream, 'connect').then(Boolean, () => false)) return upstream;
    }
  }

  const listener = createServer(async (client) => {
    open.add(client);
    client.on('close', () => open.delete(client)).on('error', () => {});
    const upstream = await reach();
    if (!upstream || client.destroyed) {
      upstream?.destroy();
      client.destroy();
      return;
    }
    upstream.on('error', () => client.destroy()).pipe(client);
    client.on('close', () => upstream.destroy());
    client.on('data', (bytes) => {
      if (proxy.blocksSockets && /^upgrade: websocket/im.test(bytes.toString('latin1'))) client.destroy();
      else upstream.write(bytes);
    });
  });
  await once(listener.listen(0, '127.0.0.1'), 'listening');
  proxy.port = listener.address().port;
  proxy.url = `http://127.0.0.1:${proxy.port}/`;
  proxy.cut = () => {
    for (const client of open) client.destroy();
  };
  /** The connections that are open then carry nothing more, and do not close. */
  proxy.silence = () => {
    for (const client of open) client.removeAllListeners('data');
  };
  proxy.stop = () => {
    listener.close();
    proxy.cut();
  };
  return proxy;
}
