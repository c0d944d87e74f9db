import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { extname } from 'node:path';

const BASE = '/some/sub-path/';
export const TYPES = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.json': 'application/json',
  '.css': 'text/css',
  '.txt': 'text/plain',
  '.svg': 'image/svg+xml',
  '.jpg': 'image/jpeg',
  '.png': 'image/png',
  '.webmanifest': 'application/manifest+json',
};

/**
 * A plain static host for `folder`, on a sub-path. `edit` may change a file's body, or withhold it, and `aliases` gives
 * files more names. Browsers may cache nothing, unless `cachesAssets` is set. `served` lists each `[file, body]` sent.
 */
export async function startHost() {
  const host = {
    folder: 'dist',
    cachesAssets: false,
    served: [],
    aliases: new Map(),
    edit: (_file, body) => body,
  };
  const server = createServer((request, response) => {
    const { pathname } = new URL(request.url, 'http://127.0.0.1');
    const file = pathname.slice(BASE.length) || 'index.html';
    let body;
    try {
      if (pathname.startsWith(BASE))
        body = host.edit(file, readFileSync(`${host.folder}/${host.aliases.get(file) ?? file}`));
    } catch (error) {
      if (error.code !== 'ENOENT') throw error;
    }
    if (body === undefined) {
      response.writeHead(404).end();
      return;
    }
    host.served.push([file, body]);
    const caching = host.cachesAssets && file.startsWith('assets/') ? 'max-age=31536000' : 'no-store';
    response.writeHead(200, { 'content-type': TYPES[extname(file)], 'cache-control': caching }).end(body);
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
