// How a share from another app reaches the page. The service worker receives the POST, sends the window to the app's
// address for it, and holds the share in memory until the page takes it. It needs no storage, and is taken only once.

import { coded, type Text } from '../core/coded-message.ts';
import { RECEIVED_ADDRESS } from './addresses.ts';

/** The `action` of the manifest's `share_target`. */
export const SHARE_ACTION = 'share-target';
/** The type of the message with which a page takes a share. */
export const TAKE_SHARE = 'TAKE_SHARE';

/** A phone may offer the app any file, and a film would not fit in memory. */
const MAX_SHARE_BYTES = 100_000_000;
const LONGEST_WAIT_MS = 120_000;
const NOT_RECEIVED = coded(
  'share-not-received',
  'What you shared did not reach Tileturn. Please share it again.',
);
const TOO_LARGE = coded('share-too-large', 'What you shared is over the limit of 100 MB.');

export type Share = { files: File[]; text: string } | { error: Text };

/** Each function gives a share, and stops holding it. */
const held = new Map<string, () => Share>();

async function readShare({ body, headers }: Request): Promise<Share> {
  let size = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller) {
      size += chunk.length;
      if (size > MAX_SHARE_BYTES) controller.error();
      else controller.enqueue(chunk);
    },
  });
  try {
    const fields = [...(await new Response(body?.pipeThrough(limit), { headers }).formData()).values()];
    return {
      // A form without a file still sends an empty one, with no name.
      files: fields.filter((field) => field instanceof File).filter(({ name, size }) => name || size),
      text: fields
        .filter((field) => typeof field === 'string')
        .join('\n')
        .trim(),
    };
  } catch {
    return { error: size > MAX_SHARE_BYTES ? TOO_LARGE : NOT_RECEIVED };
  }
}

/** In the service worker. It must be kept running until `released` resolves. */
export function receiveShare(
  request: Request,
  scope: string,
): { response: Promise<Response>; released: Promise<void> } {
  const id = crypto.randomUUID();
  const reading = readShare(request);
  const hold = (share: Share): Promise<void> =>
    new Promise((resolve) => {
      const release = (): Share => {
        held.delete(id);
        resolve();
        return share;
      };
      held.set(id, release);
      setTimeout(() => held.get(id)?.(), LONGEST_WAIT_MS);
    });
  return {
    released: reading.then(hold),
    response: reading.then(() => Response.redirect(`${scope}${RECEIVED_ADDRESS}/${id}`, 303)),
  };
}

/** In the service worker: its answer to `TAKE_SHARE`. */
export function releaseShare(id: string): Share {
  return held.get(id)?.() ?? { error: NOT_RECEIVED };
}

/** In the page. */
export async function takeShare(id: string): Promise<Share> {
  const worker = navigator.serviceWorker?.controller;
  if (!worker) return { error: NOT_RECEIVED };
  const { port1, port2 } = new MessageChannel();
  worker.postMessage({ type: TAKE_SHARE, id }, [port2]);
  return new Promise((resolve) => {
    port1.onmessage = ({ data }) => resolve(data);
  });
}
