// A passkey in software, which answers the server's options as a browser and its authenticator would.
import { generateKeyPairSync, hash, randomBytes, sign } from 'node:crypto';
import { isoCBOR } from '@simplewebauthn/server/helpers';

const USER_PRESENT = 0x01;
const HAS_CREDENTIAL = 0x40;

const encode = (bytes) => Buffer.from(bytes).toString('base64url');
const sha256 = (data) => hash('sha256', data, 'buffer');

/** Like a synced passkey, it counts no signatures, so only its challenge keeps an answer from being used twice. */
export function createPasskey(origin) {
  const { publicKey, privateKey } = generateKeyPairSync('ec', { namedCurve: 'P-256' });
  const id = randomBytes(16);
  let userHandle;

  const dataFor = (site, flags) => Buffer.concat([sha256(site), Buffer.from([flags, 0, 0, 0, 0])]);
  const credentialOf = (response) => ({ id: encode(id), rawId: encode(id), type: 'public-key', response });

  return {
    register({ challenge, rp, user }) {
      userHandle = user.id;
      const [x, y] = ['x', 'y'].map((name) =>
        Buffer.from(publicKey.export({ format: 'jwk' })[name], 'base64url'),
      );
      // COSE's labels for an ES256 key on P-256.
      const key = isoCBOR.encode(
        new Map([
          [1, 2],
          [3, -7],
          [-1, 1],
          [-2, x],
          [-3, y],
        ]),
      );
      const header = [
        dataFor(rp.id, USER_PRESENT | HAS_CREDENTIAL),
        Buffer.alloc(16),
        Buffer.from([0, id.length]),
      ];
      const fields = { fmt: 'none', attStmt: new Map(), authData: Buffer.concat([...header, id, key]) };
      return credentialOf({
        clientDataJSON: encode(JSON.stringify({ type: 'webauthn.create', challenge, origin })),
        attestationObject: encode(isoCBOR.encode(new Map(Object.entries(fields)))),
      });
    },
    /** `page` is the origin that the browser reports. */
    sign({ challenge, rpId }, page = origin) {
      const clientData = JSON.stringify({ type: 'webauthn.get', challenge, origin: page });
      const data = dataFor(rpId, USER_PRESENT);
      return credentialOf({
        clientDataJSON: encode(clientData),
        authenticatorData: encode(data),
        signature: encode(sign('sha256', Buffer.concat([data, sha256(clientData)]), privateKey)),
        userHandle,
      });
    },
  };
}

/** The same server by a name, since passkeys do not work at an IP address. */
export const atLocalhost = (server) => ({ ...server, url: `http://localhost:${server.port}/` });

export async function addPasskey(client, origin = new URL(client.server.url).origin) {
  const passkey = createPasskey(origin);
  const credential = passkey.register(await client.call('POST', 'me/passkeys/options'));
  await client.call('POST', 'me/passkeys', { credential, device: 'A phone' });
  return passkey;
}
