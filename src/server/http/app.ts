import { type Context, Hono, type MiddlewareHandler } from 'hono';
import { routePath } from 'hono/route';
import { bodyOf, Refusal, STATUSES } from '../refusal.ts';
import { createRoutes } from './api-routes.ts';
import type { Env, Services } from './context.ts';
import { serveFiles } from './static-files.ts';

const POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "img-src 'self'",
  "connect-src 'self'",
  "worker-src 'self'",
  "manifest-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
];

const SECURITY_HEADERS = Object.entries({
  'content-security-policy': POLICY.join('; '),
  'x-content-type-options': 'nosniff',
  'referrer-policy': 'no-referrer',
});

function refuse(c: Context<Env>, refusal: Refusal): Response {
  const { code, extra } = refusal;
  if (extra.retryAfter) c.header('retry-after', String(extra.retryAfter));
  if (STATUSES[code] === 401) c.header('www-authenticate', 'Bearer');
  return c.json(bodyOf(refusal), STATUSES[code]);
}

/** Some chat apps escape a link's `#`. The way back is relative, since a proxy may add a sub-path. */
function leadToApp(c: Context<Env>): Response {
  const { pathname } = new URL(c.req.url);
  const app = `./${'../'.repeat(pathname.split('/').length - 2)}`;
  const [, route] = pathname.match(/^\/(?:index\.html)?%23(.*)/) ?? [];
  if (route) return c.redirect(`${app}#${route}`);
  const page = `<!doctype html><html lang="en"><meta name="viewport" content="width=device-width"><title>Not found</title>
    <p>There is nothing at this address. <a href="${app}">Go to Tileturn</a>.</p>`;
  return c.html(page, 404);
}

/** It names the route's pattern and never the address, which a client could have put a token in. */
function logRequests({ log }: Services): MiddlewareHandler<Env> {
  return async (c, next) => {
    const began = performance.now();
    await next();
    const route = routePath(c).replace(/\{.*?\}/, '');
    if (route === '/api/health' && c.res.ok) return;
    const ms = Math.round(performance.now() - began);
    log.info('request', { method: c.req.method, route, status: c.res.status, ms, player: c.var.caller?.id });
  };
}

/** `folder` has the built app. */
export function createApp(services: Services, folder: string): Hono<Env> {
  const { log, stopping } = services;
  return new Hono<Env>()
    .use(async ({ env: { outgoing }, req }, next) => {
      for (const [name, value] of SECURITY_HEADERS) outgoing.setHeader(name, value);
      if (req.path.startsWith('/api/')) outgoing.setHeader('cache-control', 'no-store');
      await next();
      // A connection that was kept alive would hold up the stop.
      if (stopping.aborted) outgoing.setHeader('connection', 'close');
    })
    .get('*', serveFiles(folder))
    .use('/api/*', logRequests(services))
    .route('/api', createRoutes(services))
    .notFound((c) =>
      c.req.path.startsWith('/api/')
        ? refuse(c, new Refusal('unknown', 'There is no such route.'))
        : leadToApp(c),
    )
    .onError((error, c) => {
      if (error instanceof Refusal) return refuse(c, error);
      log.error('request-failed', error);
      return c.json(bodyOf(new Refusal('unavailable', 'The server failed. Try again.')), 500);
    });
}
