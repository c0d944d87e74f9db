import { createHash, randomBytes, timingSafeEqual } from 'node:crypto';

const ID_BYTES = 10;

// Hexadecimal, so that no chat app takes the end of a link for punctuation.
export const newId = (): string => randomBytes(ID_BYTES).toString('hex');
export const newCode = (): string => randomBytes(16).toString('hex');
export const newToken = (): string => randomBytes(32).toString('hex');

/** Secrets here are random and long, so they need no salt and no slow hash. */
export function hashOf(secret: string): string {
  return createHash('sha256').update(secret).digest('hex');
}

/** The same name always gives the same id. */
export const idFor = (name: string): string => hashOf(name).slice(0, 2 * ID_BYTES);

export function isSameSecret(one: string, other: string): boolean {
  return timingSafeEqual(Buffer.from(hashOf(one)), Buffer.from(hashOf(other)));
}
