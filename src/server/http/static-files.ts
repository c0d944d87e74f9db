// The built app, and the answer for an address that has nothing.
import { existsSync } from 'node:fs';
import { serveStatic } from '@hono/node-server/serve-static';
import { type Context, Hono, type MiddlewareHandler } from 'hono';
import { compress } from 'hono/compress';
import { etag } from 'hono/etag';

const fileHeaders: MiddlewareHandler = async (c, next) => {
  // Files are sent whole. Nothing in the app asks for a range, and `serveStatic` throws on one that is out of bounds.
  c.req.raw.headers.delete('range');
  await next();
  if (!c.res.ok && c.res.status !== 304) return;
  const hasHashedName = c.req.path.startsWith('/assets/');
  c.header('cache-control', hasHashedName ? 'public, max-age=31536000, immutable' : 'no-cache');
  if (c.req.path.startsWith('/embed/')) c.header('access-control-allow-origin', '*');
};

/** Without a built app in `folder`, the server has only its API. */
export function staticFiles(folder: string): Hono {
  const files = new Hono();
  if (!existsSync(folder)) return files;
  // The service worker receives shares. One comes here only if the browser has erased it, and the app then asks again.
  files.post('/share-target', (c) => c.redirect('./#/received/missed', 303));
  return files.get('*', fileHeaders, compress(), etag({ weak: true }), serveStatic({ root: folder }));
}

/** Links to the app, or redirects there if a chat app escaped the link's `#`. */
export function pageNotFound(c: Context): Response {
  const { pathname } = new URL(c.req.url);
  // Relative, since a proxy may add a sub-path.
  const app = `./${'../'.repeat(pathname.split('/').length - 2)}`;
  const [, route] = pathname.match(/^\/(?:index\.html)?%23(.*)/) ?? [];
  if (route) return c.redirect(`${app}#${route}`);
  const page = `<!doctype html><html lang="en"><meta name="viewport" content="width=device-width"><title>Not found</title>
    <p>There is nothing at this address. <a href="${app}">Go to Tileturn</a>.</p>`;
  return c.html(page, 404);
}
