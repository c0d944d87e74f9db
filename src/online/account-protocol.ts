// What the server and the app say to each other about recovering an account.
import { coded } from '../core/coded-message.ts';

/** Digits and capitals, less those that handwriting confuses with another. */
export const CODE_ALPHABET = '0123456789ACDEFHJKMNPQRTVWXY';
/** That makes 115 bits. */
export const CODE_LENGTH = 24;

export const MALFORMED_CODE = coded(
  'recovery-code-malformed',
  'A recovery code has {length} letters and digits.',
  { length: CODE_LENGTH },
);

const LOOK_ALIKES: Record<string, string> = {
  O: '0',
  I: '1',
  L: '1',
  Z: '2',
  S: '5',
  G: '6',
  B: '8',
  U: 'V',
};
/** As the app writes a code, and else with any gaps between its groups. */
const CODE_IN_TEXT = [/\b[A-Z\d]{4}(?:-[A-Z\d]{4}){5}\b/, /\b[A-Z\d]{4}(?:[^A-Z\d]+[A-Z\d]{4}){5}\b/];

/** Six groups of four. */
export const formatRecoveryCode = (characters: string): string => characters.replace(/.{4}(?!$)/g, '$&-');

/** Takes a recovery code however it was typed, or from a text that has it, and gives it as it was made. */
export function parseRecoveryCode(typed: string): string | undefined {
  const text = typed.normalize('NFKC').toUpperCase();
  const found = CODE_IN_TEXT.map((pattern) => text.match(pattern)?.[0]).find(Boolean) ?? text;
  const characters = found.replace(/[^A-Z\d]/g, '');
  if (characters.length !== CODE_LENGTH) return undefined;
  return formatRecoveryCode(characters.replace(/./g, (each) => LOOK_ALIKES[each] ?? each));
}

export interface Passkey {
  readonly id: string;
  /** The label of the device that made it. */
  readonly label: string;
  /** The host name that it works on. */
  readonly site: string;
  readonly created: number;
  readonly used: number | null;
}

/** The ways into an account that need none of its devices. */
export interface RecoveryMethods {
  readonly passkeys: readonly Passkey[];
  /** One that the player has said they have `kept`, and a later one that they have not, or either, or none. */
  readonly codes: readonly { readonly created: number; readonly kept: boolean }[];
}

/** The games on a player's list in which an opponent has been deleted. */
export interface ErasedGames {
  readonly games: readonly { readonly id: string; readonly version: number }[];
}
