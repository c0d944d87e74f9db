import { msg, str } from '../../../../app/text.ts';

// The first that fits is the one, since each browser also names those that it came from.
const BROWSERS = { Edge: /Edg/, Firefox: /Firefox|FxiOS/, Chrome: /Chrome|CriOS/, Safari: /Safari/ };
const SYSTEMS = {
  Android: /Android/,
  iPhone: /iPhone/,
  iPad: /iPad/,
  Mac: /Macintosh/,
  Windows: /Windows/,
  ChromeOS: /CrOS/,
  Linux: /Linux/,
};

function nameIn(patterns: Record<string, RegExp>): string | undefined {
  return Object.entries(patterns).find(([, pattern]) => pattern.test(navigator.userAgent))?.[0];
}

/** Such as `Firefox on Android`. */
export function deviceLabel(): string {
  const system = nameIn(SYSTEMS);
  // An iPad calls itself a Mac.
  const device = system === 'Mac' && navigator.maxTouchPoints > 0 ? 'iPad' : system;
  const browser = nameIn(BROWSERS);
  if (!device) return browser ?? msg('A browser');
  return browser
    ? msg(str`${browser} on ${device}`, { desc: 'Such as Firefox on Android.' })
    : msg(str`A browser on ${device}`);
}
