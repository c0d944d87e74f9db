// What an operator can set. docs/host/setup.md lists them.
import { quote } from '../core/error-messages.ts';
import { LOG_LEVELS, type LogLevel } from './log.ts';
import { parsePushServices } from './push/services.ts';

export interface Settings {
  host: string;
  port: number;
  databaseUrl: string;
  logLevel: LogLevel;
  /** How many proxies in front each add to `X-Forwarded-For`. */
  proxies: number;
  maxSockets: number;
  /** Multiplies the rate limits, and the sockets allowed to one address. */
  limitFactor: number;
  /** The app's address as players see it, ending in a slash. */
  publicUrl?: URL;
  /** With `invited`, a new player needs a game's invitation or an entry code. */
  registration: 'open' | 'invited';
  /** The push services that notices may be posted to. */
  pushServices: string[];
  /** The origins that may show the app in a frame. */
  frameAncestors: string[];
  metricsPort?: number;
}

/** What a Content Security Policy takes for a site, with nothing that could end its directive. */
const SITE = /^https?:\/\/(\*\.)?[a-z\d-]+(\.[a-z\d-]+)*(:\d+)?\/$/;

/** Throws an Error naming the bad variable. An empty one counts as unset. */
export function readSettings(env: NodeJS.ProcessEnv): Settings {
  const text = (name: string, fallback: string): string => env[name]?.trim() || fallback;

  function whole(name: string, fallback: number, least: number, most: number): number {
    const given = text(name, String(fallback));
    if (/^\d+$/.test(given) && Number(given) >= least && Number(given) <= most) return Number(given);
    throw new Error(`${name} must be a whole number from ${least} to ${most}, not ${quote(given)}.`);
  }

  function address(name: string): URL | undefined {
    const given = text(name, '');
    if (!given) return undefined;
    if (/^https?:\/\//i.test(given) && URL.canParse(given)) return new URL(given.replace(/\/?$/, '/'));
    throw new Error(`${name} must be an address such as https://tiles.example.com/, not ${quote(given)}.`);
  }

  function sites(name: string): string[] {
    return (text(name, '').match(/[^\s,]+/g) ?? []).map((given) => {
      if (URL.canParse(given) && SITE.test(new URL(given).href)) return new URL(given).origin;
      throw new Error(
        `${name} must list sites with no path, such as https://club.example.com, not ${quote(given)}.`,
      );
    });
  }

  const level = text('LOG_LEVEL', 'info');
  const logLevel = LOG_LEVELS.find((name) => name === level.toLowerCase());
  if (!logLevel) throw new Error(`LOG_LEVEL must be one of ${LOG_LEVELS.join(', ')}, not ${quote(level)}.`);

  const registration = text('REGISTRATION', 'open').toLowerCase();
  if (registration !== 'open' && registration !== 'invited')
    throw new Error(`REGISTRATION must be open or invited, not ${quote(env.REGISTRATION)}.`);

  return {
    host: text('HOST', '127.0.0.1'),
    port: whole('PORT', 4173, 0, 65_535),
    databaseUrl: text('DATABASE_URL', 'data/tileturn.db'),
    logLevel,
    proxies: whole('PROXIES', 0, 0, 9),
    maxSockets: whole('MAX_SOCKETS', 10_000, 0, 1_000_000),
    limitFactor: whole('LIMIT_FACTOR', 1, 1, 10_000),
    publicUrl: address('PUBLIC_URL'),
    registration,
    pushServices: parsePushServices(text('PUSH_SERVICES', 'known')),
    frameAncestors: sites('FRAME_ANCESTORS'),
    metricsPort: text('METRICS_PORT', '') ? whole('METRICS_PORT', 0, 0, 65_535) : undefined,
  };
}
