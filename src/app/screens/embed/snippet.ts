// The HTML that puts a game on someone's own page.
import type { EmbedAttributes } from '../../game.ts';
import { msg, str } from '../../text.ts';

/** The tags `<game-board>` and, if it is given attributes, `<game-hud>`. */
export interface Markup {
  game: string;
  board: EmbedAttributes;
  hud?: EmbedAttributes;
}

const LONGEST_SEED = 200;
const ENTITIES: Record<string, string> = { '&': '&amp;', '"': '&quot;', '<': '&lt;', '>': '&gt;' };
const THIS_MACHINE = /^((.+\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;
const THIS_NETWORK =
  /^((10\.\d+|192\.168|169\.254|172\.(1[6-9]|2\d|3[01]))\.\d+\.\d+|\[f[c-e]\w\w:.*|[\w-]+|.+\.(local|lan|internal))$/;

export function cleanSeed(typed: string): string {
  return typed.trim().replace(/\s+/g, ' ').normalize();
}

/** Why a seed cannot go in a snippet, or undefined if it can. */
export function validateSeed(seed: string): string | undefined {
  if (seed === '') return msg('Type a seed. Any word will do.');
  const { length } = seed;
  if (length > LONGEST_SEED)
    return msg(str`A seed can have up to ${LONGEST_SEED} characters, and this one has ${length}.`);
  // HTML reads some of these as other characters, which would deal another board.
  if (/[\p{Cc}\p{Cs}]/u.test(seed))
    return msg('This seed holds a hidden character that a page cannot. Type it afresh.');
  return undefined;
}

/** Leaves only plain ASCII, which no page's encoding and no blog's template language changes. */
function escapeText(text: string): string {
  return text.replace(/[^ -~]|[&"<>{}[\]`$\\]/gu, (sign) => ENTITIES[sign] ?? `&#${sign.codePointAt(0)};`);
}

function formatTag(tag: string, attributes: EmbedAttributes): string {
  const written = Object.entries(attributes)
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => (value === '' ? ` ${name}` : ` ${name}="${escapeText(String(value))}"`));
  return `<${tag}${written.join('')}></${tag}>`;
}

export function formatSnippet(script: URL, { game, board, hud }: Markup): string {
  return [
    formatTag('script', { src: script.href, defer: '' }),
    formatTag(`${game}-board`, board),
    ...(hud ? [formatTag(`${game}-hud`, hud)] : []),
  ].join('\n');
}

/** A game's standalone script, in the deployment whose app is at `page`. */
export function scriptBeside(page: Pick<URL, 'origin' | 'pathname'>, game: string): URL {
  return new URL(`embed/${game}.js`, page.origin + page.pathname);
}

/** Why visitors could not load the script, as far as its address tells. */
export function warningAbout({ hostname, host, protocol }: Location | URL): string | undefined {
  if (THIS_MACHINE.test(hostname))
    return msg(
      str`Only this machine can reach ${host}. For a public page, put Tileturn on a public host and copy the snippet there.`,
    );
  if (THIS_NETWORK.test(hostname))
    return msg(
      str`Only your own network can reach ${host}. For a public page, put Tileturn on a public host and copy the snippet there.`,
    );
  return protocol === 'http:'
    ? msg(str`${host} is not on HTTPS, so a page that is will refuse its script.`)
    : undefined;
}
