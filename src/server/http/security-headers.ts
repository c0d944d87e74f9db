// The Content Security Policy and the other headers that every answer has.
import { hash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { MiddlewareHandler } from 'hono';
import { secureHeaders } from 'hono/secure-headers';

const SELF = "'self'";
const NONE = "'none'";

/** The build makes sure that an inline element's text holds no tag of its own name. */
function inlineHashes(page: string, element: 'script' | 'style'): string[] {
  const found = [...page.matchAll(/<(script|style)\b[^>]*>(.*?)<\/\1>/gs)].filter(
    ([, name]) => name === element,
  );
  return found.map(([, , text = '']) => `'sha256-${hash('sha256', text, 'base64')}'`);
}

/** Of inline scripts and styles, it allows only those in `page`. */
function headersFor(page: string, frameAncestors: string[]): MiddlewareHandler {
  const mayBeFramed = frameAncestors.length > 0;
  return secureHeaders({
    contentSecurityPolicy: {
      defaultSrc: [NONE],
      scriptSrc: [SELF, ...inlineHashes(page, 'script')],
      styleSrc: [SELF, ...inlineHashes(page, 'style')],
      imgSrc: [SELF],
      connectSrc: [SELF],
      workerSrc: [SELF],
      manifestSrc: [SELF],
      baseUri: [NONE],
      formAction: [NONE],
      frameAncestors: mayBeFramed ? frameAncestors : [NONE],
    },
    // This older header cannot name sites.
    xFrameOptions: mayBeFramed ? false : 'DENY',
    // Other sites load the scripts in embed/.
    crossOriginResourcePolicy: false,
    // The server speaks plain HTTP, so these two are left to the TLS proxy in front of it.
    strictTransportSecurity: false,
    crossOriginOpenerPolicy: false,
  });
}

/** `folder` has the built app. Its page is hashed at each request, since it can be rebuilt while the server runs. */
export function securityHeaders(folder: string, frameAncestors: string[]): MiddlewareHandler {
  const nothingInline = headersFor('', frameAncestors);
  return async (c, next) => {
    if (c.req.path !== '/' && c.req.path !== '/index.html') return nothingInline(c, next);
    const page = await readFile(join(folder, 'index.html'), 'utf8').catch(() => '');
    return headersFor(page, frameAncestors)(c, next);
  };
}
