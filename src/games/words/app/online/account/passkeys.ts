// The browser's side of passkeys. The library for it loads at the first use.
import type {
  PublicKeyCredentialCreationOptionsJSON,
  PublicKeyCredentialRequestOptionsJSON,
} from '@simplewebauthn/browser';
import { onDemand } from '../../../../../app/on-demand.ts';
import { msg } from '../../../../../app/text.ts';
import type { Passkey, RecoveryMethods } from '../../../../../online/account-protocol.ts';
import type { Identity } from '../../../../../online/identity.ts';
import { deviceLabel } from '../device-label.ts';

const loadLibrary = onDemand(() => import('@simplewebauthn/browser'));

/** A passkey belongs to a host's name, so there are none at an IP address. Without HTTPS, browsers hide the interface. */
export const canUsePasskeys = (): boolean =>
  'PublicKeyCredential' in window && !/^[\d.]+$|^\[/.test(location.hostname);

/** One that was made before the server moved to another name does not. */
export const worksHere = ({ site }: Passkey): boolean => site === location.hostname;

/** For privacy, browsers give one error for a player who cancels, a time-out, and a device that has no passkey. */
function explainFailure(cause: unknown, whenNotAllowed: string): Error {
  const messages: Record<string, string> = {
    NotAllowedError: whenNotAllowed,
    AbortError: whenNotAllowed,
    InvalidStateError: msg('This device already has a passkey for your account.'),
  };
  const message = messages[Object(cause).name];
  return new Error(message ?? msg('This browser could not use a passkey. Use a recovery code.'), { cause });
}

export async function addPasskey({ ask }: Identity): Promise<RecoveryMethods> {
  const [{ startRegistration }, optionsJSON] = await Promise.all([
    loadLibrary(),
    ask<PublicKeyCredentialCreationOptionsJSON>('POST', 'me/passkeys/options'),
  ]);
  const credential = await startRegistration({ optionsJSON }).catch((error: unknown) => {
    throw explainFailure(error, msg('No passkey was made.'));
  });
  return ask('POST', 'me/passkeys', { credential, device: deviceLabel() });
}

/** Takes and gives what `recover` does. */
export async function signInWithPasskey(
  identity: Identity,
  maySwitch?: (name: string) => Promise<boolean>,
): Promise<boolean> {
  const [{ startAuthentication }, optionsJSON] = await Promise.all([
    loadLibrary(),
    identity.passkeyOptions<PublicKeyCredentialRequestOptionsJSON>(),
  ]);
  const credential = await startAuthentication({ optionsJSON }).catch((error: unknown) => {
    throw explainFailure(error, msg('No passkey was used. Try again, or use a link or a code.'));
  });
  return identity.recover({ credential }, maySwitch);
}
