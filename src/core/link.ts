// The format that every game's link code shares: `<format>.<length>.<head>.<moves><check>`. See docs/reference/formats.md.

import { codedError } from './coded-message.ts';
import { streamKey } from './random.ts';
import { MAX_RECORD_BYTES } from './record.ts';

const LINK_FORMAT = 1;
const CHECK_LENGTH = 7;

const cutLink = (): Error => codedError('link-cut-short', 'The link is cut short. Ask for the whole of it.');
const longLink = (): Error => codedError('link-too-long', 'The link is over the limit of 1 MB.');
export const damagedLink = (): Error =>
  codedError('link-damaged', 'The link is cut short or damaged. Ask for it again.');

const checksumOf = (text: string): string => streamKey(text, 'link').toString(36).padStart(CHECK_LENGTH, '0');

function toBase64Url(text: string): string {
  const bytes = Array.from(new TextEncoder().encode(text), (byte) => String.fromCharCode(byte));
  return btoa(bytes.join('')).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

function fromBase64Url(text: string): string {
  const bytes = atob(text.replaceAll('-', '+').replaceAll('_', '/'));
  return new TextDecoder().decode(Uint8Array.from(bytes, (byte) => byte.charCodeAt(0)));
}

/** `head` is any list. Unset values at its end are left out. `moves` may have letters, digits, `-` and `_`. */
export function encodeLink(head: readonly unknown[], moves: string): string {
  const used = head.slice(0, head.findLastIndex((value) => value !== undefined) + 1);
  const body = `${toBase64Url(JSON.stringify(used).slice(1, -1))}.${moves}`;
  const frame = `${LINK_FORMAT}.${body.length.toString(36)}.${body}`;
  if (frame.length > MAX_RECORD_BYTES) throw longLink();
  return frame + checksumOf(body);
}

/** The stated length shows whether a code was cut short, and where it ends if text was added after it. */
function readBody(text: string): string {
  const [code = ''] = text.slice(0, MAX_RECORD_BYTES + 100).match(/^[\w.-]*/) ?? [];
  const [frame, format, length = ''] = code.match(/^(\d+)\.(\w+)\./) ?? [];
  if (!frame) throw code.length < 10 ? cutLink() : damagedLink();
  if (Number(format) > LINK_FORMAT)
    throw codedError('link-newer', 'The link is from a newer version of Tileturn. Update to open it.');
  const end = frame.length + Number.parseInt(length, 36);
  if (end > MAX_RECORD_BYTES) throw longLink();
  if (code.length < end + CHECK_LENGTH) throw cutLink();
  const body = code.slice(frame.length, end);
  if (code.slice(end, end + CHECK_LENGTH) !== checksumOf(body)) throw damagedLink();
  return body;
}

function readHead(head: string): unknown[] {
  try {
    return JSON.parse(`[${fromBase64Url(head)}]`);
  } catch {
    throw damagedLink();
  }
}

/** Throws an Error naming the cause. */
export function decodeLink(text: string): { head: unknown[]; moves: string } {
  const [head = '', moves = ''] = readBody(text).split('.');
  return { head: readHead(head), moves };
}
