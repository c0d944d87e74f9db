import { type Context, Hono, type MiddlewareHandler } from 'hono';
import { routePath } from 'hono/route';
import { coded } from '../../core/coded-message.ts';
import { bodyOf, Refusal, STATUSES } from '../refusal.ts';
import { createRoutes } from './api-routes.ts';
import type { Env, Services } from './context.ts';
import { securityHeaders } from './security-headers.ts';
import { pageNotFound, staticFiles } from './static-files.ts';

function refuse(c: Context<Env>, refusal: Refusal): Response {
  const { kind, extra } = refusal;
  if (extra.retryAfter) c.header('retry-after', String(extra.retryAfter));
  if (STATUSES[kind] === 401) c.header('www-authenticate', 'Bearer');
  return c.json(bodyOf(refusal), STATUSES[kind]);
}

export interface AnsweredRequest {
  method: string;
  /** Its pattern. */
  route: string;
  status: number;
  ms: number;
}

type OnRequest = (request: AnsweredRequest) => void;

/** Logs the route's pattern and never the URL, which a client could have put a token in. */
function logRequests({ log }: Services, onRequest?: OnRequest): MiddlewareHandler<Env> {
  return async (c, next) => {
    const began = performance.now();
    await next();
    const route = routePath(c).replace(/\{.*?\}/, '');
    const request = { method: c.req.method, route, status: c.res.status, ms: performance.now() - began };
    onRequest?.(request);
    if (route === '/api/health' && c.res.ok) return;
    log.info('request', { ...request, ms: Math.round(request.ms), player: c.var.caller?.id });
  };
}

/** `folder` has the built app. `onRequest` hears of each request to the API. */
export function createApp(services: Services, folder: string, onRequest?: OnRequest): Hono<Env> {
  const { log, settings, stopping } = services;
  return new Hono<Env>()
    .use(securityHeaders(folder, settings.frameAncestors))
    .use(async ({ env: { outgoing }, req }, next) => {
      if (req.path.startsWith('/api/')) outgoing.setHeader('cache-control', 'no-store');
      await next();
      // A connection that was kept alive would hold up the stop.
      if (stopping.aborted) outgoing.setHeader('connection', 'close');
    })
    .use('/api/*', logRequests(services, onRequest))
    .route('/api', createRoutes(services))
    .all('/api/*', (c) =>
      refuse(c, new Refusal('unknown', coded('no-such-route', 'There is no such route.'))),
    )
    .route('/', staticFiles(folder, settings.frameAncestors))
    .notFound(pageNotFound)
    .onError((error, c) => {
      if (error instanceof Refusal) return refuse(c, error);
      log.error('request-failed', error);
      return c.json(
        bodyOf(new Refusal('unavailable', coded('server-failed', 'The server failed. Try again.'))),
        500,
      );
    });
}
