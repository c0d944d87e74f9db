import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { extname } from 'node:path';

const BASE = '/some/sub-path/';
export const TYPES = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.txt': 'text/plain',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.webmanifest': 'application/manifest+json',
};

/** A plain static host for dist/, on a sub-path. `edit` may change a file's body, or withhold it, and `aliases` gives files more names. */
export async function startHost() {
  const host = { served: new Map(), aliases: new Map(), edit: (_file, body) => body };
  const server = createServer((request, response) => {
    const { pathname } = new URL(request.url, 'http://127.0.0.1');
    const file = pathname.slice(BASE.length) || 'index.html';
    let body;
    try {
      if (pathname.startsWith(BASE))
        body = host.edit(file, readFileSync(`dist/${host.aliases.get(file) ?? file}`));
    } catch (error) {
      if (error.code !== 'ENOENT') throw error;
    }
    if (body === undefined) {
      response.writeHead(404).end();
      return;
    }
    host.served.set(file, body);
    response.writeHead(200, { 'content-type': TYPES[extname(file)], 'cache-control': 'no-store' }).end(body);
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  host.origin = `http://127.0.0.1:${server.address().port}`;
  host.url = host.origin + BASE;
  host.stop = () => {
    server.close();
    server.closeAllConnections();
  };
  return host;
}
