// The built app, and the answer for an address that has nothing.
import { hash } from 'node:crypto';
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

/** The page's entry in the service worker's list of files, up to the end of its revision. */
const PAGE_REVISION = /"revision":"\w+(?=","url":"index\.html")/;

/**
 * The service worker keeps the page with its headers, until the page's revision changes. So the sites that may frame
 * it are made part of that revision, and a change to them reaches browsers as an update.
 */
function revisePageBy(frameAncestors: string[]): MiddlewareHandler {
  const mark = hash('sha256', frameAncestors.join(' ')).slice(0, 8);
  return async (c, next) => {
    await next();
    if (!c.res.ok) return;
    c.res = new Response((await c.res.text()).replace(PAGE_REVISION, `$&-${mark}`), c.res);
    c.header('content-length', undefined);
  };
}

/** Without a built app in `folder`, the server has only its API. */
export function staticFiles(folder: string, frameAncestors: string[]): Hono {
  const files = new Hono();
  if (!existsSync(folder)) return files;
  // The service worker receives shares. One comes here only if the browser has erased it, and the app then asks again.
  files.post('/share-target', (c) => c.redirect('./#/received/missed', 303));
  files.get('*', fileHeaders, compress(), etag({ weak: true }));
  if (frameAncestors.length > 0) files.get('/sw.js', revisePageBy(frameAncestors));
  return files.get('*', serveStatic({ root: folder }));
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
