// Making a passkey, and signing in with one. The library is slow to load, so this file is loaded when first needed.
// `origin` is always where the app is served from, as `passkeyOrigin` gives it.
import {
  type AuthenticationResponseJSON,
  generateAuthenticationOptions,
  generateRegistrationOptions,
  type PublicKeyCredentialCreationOptionsJSON,
  type PublicKeyCredentialRequestOptionsJSON,
  type RegistrationResponseJSON,
  verifyAuthenticationResponse,
  verifyRegistrationResponse,
} from '@simplewebauthn/server';
import { decodeAttestationObject, decodeClientDataJSON, isoBase64URL } from '@simplewebauthn/server/helpers';
import { coded } from '../../core/coded-message.ts';
import type { SignedIn } from '../../online/protocol.ts';
import { type Caller, lockPlayer, recoverPlayer } from '../players.ts';
import { Refusal } from '../refusal.ts';
import { idFor } from '../secrets.ts';
import type { Store } from '../store/store.ts';
import type { Db } from '../store/tables.ts';
import { MINUTE } from '../time.ts';

const MOST_PASSKEYS = 20;
const CHALLENGE_LIFE = 5 * MINUTE;

const notVerified = (): Refusal =>
  new Refusal('forbidden', coded('passkey-not-verified', 'The passkey could not be verified. Try again.'));

/** The library throws for whatever is malformed or does not match. Its messages quote the request, so none is passed on. */
async function orRefuse<Result>(check: () => Result | Promise<Result>): Promise<Result> {
  try {
    return await check();
  } catch {
    throw notVerified();
  }
}

/** Without a `player`, the challenge is for signing in. */
async function storeChallenge(store: Store, challenge: string, origin: URL, player?: string): Promise<void> {
  const row = { challenge, player_id: player, origin: origin.origin, expires: Date.now() + CHALLENGE_LIFE };
  await store.write(({ db }) => db.insertInto('passkey_challenges').values(row).execute());
}

/** Deleting the challenge is what claims it. That is committed before anything is checked, so a failure spends it too. */
async function claimChallenge(
  store: Store,
  clientData: string,
  origin: URL,
  player?: string,
): Promise<string> {
  const { challenge } = await orRefuse(() => ({ ...decodeClientDataJSON(clientData) }));
  if (typeof challenge !== 'string' || !/^[\w-]+$/.test(challenge)) throw notVerified();
  const claimed = await store.write(({ db }) =>
    db.deleteFrom('passkey_challenges').where('challenge', '=', challenge).returningAll().executeTakeFirst(),
  );
  if (!claimed || claimed.expires <= Date.now())
    throw new Refusal(
      'forbidden',
      coded('passkey-challenge-spent', 'That request for a passkey has been used or has expired. Try again.'),
    );
  if (claimed.origin !== origin.origin || claimed.player_id !== (player ?? null)) throw notVerified();
  return challenge;
}

function listCredentials(db: Db, player: string): Promise<{ id: string }[]> {
  return db.selectFrom('passkeys').select('credential_id as id').where('player_id', '=', player).execute();
}

function checkPasskeyCount(held: unknown[]): void {
  if (held.length < MOST_PASSKEYS) return;
  throw new Refusal(
    'conflict',
    coded('too-many-passkeys', 'A player can have {most} passkeys. Remove one first.', {
      most: MOST_PASSKEYS,
    }),
  );
}

export async function beginPasskey(
  store: Store,
  { id, name }: Caller,
  origin: URL,
): Promise<PublicKeyCredentialCreationOptionsJSON> {
  const held = await listCredentials(store.db, id);
  checkPasskeyCount(held);
  const options = await generateRegistrationOptions({
    rpName: 'Tileturn',
    rpID: origin.hostname,
    userID: new TextEncoder().encode(id),
    userName: name,
    userDisplayName: name,
    timeout: CHALLENGE_LIFE,
    // A second passkey on one authenticator would overwrite the first, and leave it on the list.
    excludeCredentials: held,
    authenticatorSelection: { residentKey: 'required', userVerification: 'preferred' },
  });
  await storeChallenge(store, options.challenge, origin, id);
  return options;
}

/** None is asked for. To check a certificate, the library would fetch whatever revocation list it names. */
function hasCertificates({ response }: RegistrationResponseJSON): boolean {
  const attestation = decodeAttestationObject(isoBase64URL.toBuffer(response.attestationObject));
  const isPlain = ['none', 'packed'].includes(attestation.get('fmt'));
  return !isPlain || attestation.get('attStmt').get('x5c') !== undefined;
}

export async function addPasskey(
  store: Store,
  player: string,
  origin: URL,
  response: RegistrationResponseJSON,
  label: string,
): Promise<void> {
  const expectedChallenge = await claimChallenge(store, response.response.clientDataJSON, origin, player);
  if (await orRefuse(() => hasCertificates(response))) throw notVerified();
  const expected = { expectedChallenge, expectedOrigin: origin.origin, expectedRPID: origin.hostname };
  const { registrationInfo } = await orRefuse(() =>
    verifyRegistrationResponse({ response, ...expected, requireUserVerification: false }),
  );
  if (!registrationInfo) throw notVerified();
  const { id, publicKey, counter } = registrationInfo.credential;
  const passkey = {
    id: idFor(id),
    credential_id: id,
    public_key: isoBase64URL.fromBuffer(publicKey),
    counter,
  };
  await store.write(async (transaction) => {
    const { db } = transaction;
    await lockPlayer(transaction, player);
    checkPasskeyCount(await listCredentials(db, player));
    const added = await db
      .insertInto('passkeys')
      .values({ ...passkey, player_id: player, site: origin.hostname, label, created: Date.now() })
      .onConflict((conflict) => conflict.doNothing())
      .returning('id')
      .executeTakeFirst();
    if (!added) throw new Refusal('conflict', 'That passkey has been added already.');
  });
}

/** It names no passkey, so the browser offers those that it has for the site. */
export async function beginSignIn(store: Store, origin: URL): Promise<PublicKeyCredentialRequestOptionsJSON> {
  const options = await generateAuthenticationOptions({ rpID: origin.hostname, timeout: CHALLENGE_LIFE });
  await storeChallenge(store, options.challenge, origin);
  return options;
}

export async function signInWithPasskey(
  store: Store,
  origin: URL,
  response: AuthenticationResponseJSON,
  label: string,
): Promise<SignedIn> {
  const expectedChallenge = await claimChallenge(store, response.response.clientDataJSON, origin);
  const passkey = await store.db
    .selectFrom('passkeys')
    .selectAll()
    .where('id', '=', idFor(response.id))
    .where('site', '=', origin.hostname)
    .executeTakeFirst();
  if (!passkey)
    throw new Refusal(
      'unknown',
      coded('passkey-unknown', 'No player here has that passkey. It may have been removed.'),
    );
  const { userHandle } = response.response;
  if (userHandle && userHandle !== isoBase64URL.fromUTF8String(passkey.player_id)) throw notVerified();

  const publicKey = isoBase64URL.toBuffer(passkey.public_key);
  const credential = { id: passkey.credential_id, publicKey, counter: passkey.counter };
  const expected = { expectedChallenge, expectedOrigin: origin.origin, expectedRPID: origin.hostname };
  const { verified, authenticationInfo } = await orRefuse(() =>
    verifyAuthenticationResponse({ response, credential, ...expected, requireUserVerification: false }),
  );
  if (!verified) throw notVerified();
  const use = { counter: authenticationInfo.newCounter, used: Date.now() };
  await store.write(({ db }) => db.updateTable('passkeys').set(use).where('id', '=', passkey.id).execute());
  return recoverPlayer(store, passkey.player_id, label);
}
