// The push services that the server will post to. An endpoint comes from a player, so nothing else may be reached.
import { quote } from '../../core/error-messages.ts';

const KNOWN = 'known';

/** Chromium's builds other than stable Chrome use the numbered hosts. */
const KNOWN_HOSTS = {
  google: /^(fcm\.googleapis|jmt\d+\.google)\.com$/,
  mozilla: /^updates\.push\.services\.mozilla\.com$/,
  apple: /^([a-z\d-]+\.)+push\.apple\.com$/,
  microsoft: /^([a-z\d-]+\.)+notify\.windows\.com$/,
};

function parseHttps(address: string): URL | undefined {
  const url = URL.canParse(address) ? new URL(address) : undefined;
  return url?.protocol === 'https:' && !url.username && !url.password ? url : undefined;
}

/** Reads `PUSH_SERVICES`, a list of `known` and HTTPS origins. Throws an Error naming a bad entry. */
export function parsePushServices(setting: string): string[] {
  return setting.split(',').map((given) => {
    const entry = given.trim();
    if (entry.toLowerCase() === KNOWN) return KNOWN;
    const url = parseHttps(entry);
    if (url && url.href === `${url.origin}/`) return url.origin;
    throw new Error(
      `PUSH_SERVICES must list known, or origins such as https://push.example.com, not ${quote(entry)}.`,
    );
  });
}

/** A known service's name, or an origin that `allowed` lists. It is undefined if the endpoint may not be used. */
export function serviceOf(endpoint: string, allowed: readonly string[]): string | undefined {
  const url = parseHttps(endpoint);
  if (!url) return undefined;
  if (allowed.includes(url.origin)) return url.origin;
  if (!allowed.includes(KNOWN)) return undefined;
  // `host` has any port but 443, and then fits no pattern.
  return Object.entries(KNOWN_HOSTS).find(([, hosts]) => hosts.test(url.host))?.[0];
}
