import type { Attributes, Markup } from './choices.ts';

const ENTITIES: Record<string, string> = { '&': '&amp;', '"': '&quot;', '<': '&lt;', '>': '&gt;' };
const THIS_MACHINE = /^((.+\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;
const THIS_NETWORK =
  /^((10\.\d+|192\.168|169\.254|172\.(1[6-9]|2\d|3[01]))\.\d+\.\d+|\[f[c-e]\w\w:.*|[\w-]+|.+\.(local|lan|internal))$/;

/** Leaves only plain ASCII, which no page's encoding and no blog's template language changes. */
function escapeText(text: string): string {
  return text.replace(/[^ -~]|[&"<>{}[\]`$\\]/gu, (sign) => ENTITIES[sign] ?? `&#${sign.codePointAt(0)};`);
}

function formatTag(tag: string, attributes: Attributes): string {
  const written = Object.entries(attributes).map(([name, value]) =>
    value ? ` ${name}="${escapeText(value)}"` : ` ${name}`,
  );
  return `<${tag}${written.join('')}></${tag}>`;
}

export function formatSnippet(script: URL, { game, board, hud }: Markup): string {
  return [
    formatTag('script', { src: script.href, defer: '' }),
    formatTag(`${game ?? 'turn'}-board`, board),
    ...(hud ? [formatTag(`${game ?? 'turn'}-hud`, hud)] : []),
  ].join('\n');
}

/** The standalone script of the deployment whose app is at `page`. */
export function scriptBeside(page: Pick<URL, 'origin' | 'pathname'>, game = 'turn'): URL {
  return new URL(`embed/${game}.js`, page.origin + page.pathname);
}

/** Why visitors could not load the script, as far as its address tells. */
export function warningAbout({ hostname, host, protocol }: URL): string | undefined {
  const remedy = 'For a public page, put Tileturn on a public host and copy the snippet there.';
  if (THIS_MACHINE.test(hostname)) return `Only this machine can reach ${host}. ${remedy}`;
  if (THIS_NETWORK.test(hostname)) return `Only your own network can reach ${host}. ${remedy}`;
  return protocol === 'http:'
    ? `${host} is not on HTTPS, so a page that is will refuse its script.`
    : undefined;
}
