// The built app. It is read once, so building again cannot pull it from under a server that is running.
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join, sep } from 'node:path';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import type { MiddlewareHandler } from 'hono';
import { getMimeType } from 'hono/utils/mime';
import { hashOf } from '../secrets.ts';

interface File {
  body: Buffer<ArrayBuffer>;
  headers: Record<string, string>;
  gzipped?: Promise<Buffer<ArrayBuffer>>;
}

function readFile(folder: string, path: string): File {
  const body = readFileSync(join(folder, path));
  const headers = {
    'content-type': getMimeType(path) ?? 'application/octet-stream',
    // Only these have hashed names.
    'cache-control': path.startsWith('assets/') ? 'public, max-age=31536000, immutable' : 'no-cache',
    etag: `W/"${hashOf(body).slice(0, 24)}"`,
    vary: 'accept-encoding',
    ...(path.startsWith('embed/') && { 'access-control-allow-origin': '*' }),
  };
  return { body, headers };
}

export function serveFiles(folder: string): MiddlewareHandler {
  const paths = existsSync(folder) ? readdirSync(folder, { recursive: true, encoding: 'utf8' }) : [];
  const files = new Map(
    paths
      .filter((path) => statSync(join(folder, path)).isFile())
      .map((path) => path.replaceAll(sep, '/'))
      .map((path) => [`/${path}`, readFile(folder, path)]),
  );
  return async (c, next) => {
    const file = files.get(c.req.path === '/' ? '/index.html' : c.req.path);
    if (!file) return next();
    const { body, headers } = file;
    if (c.req.header('if-none-match') === headers.etag) return c.body(null, 304, headers);
    if (!c.req.header('accept-encoding')?.includes('gzip')) return c.body(body, 200, headers);
    file.gzipped ??= promisify(gzip)(body, { level: 9 });
    return c.body(await file.gzipped, 200, { ...headers, 'content-encoding': 'gzip' });
  };
}
