// Whether this copy of the app has a server for online play. It is first asked when a sheet could offer it.
import { APP, isSignedIn } from './signed-in.ts';

const TIMEOUT_MS = 8_000;
/** How long a sheet waits for the answer before it opens. */
const PATIENCE_MS = 300;

export type Server = 'found' | 'none' | 'unreachable';

let known: Server | undefined;

export async function findServer(): Promise<Server> {
  if (known) return known;
  try {
    const signal = AbortSignal.timeout(TIMEOUT_MS);
    const response = await fetch(new URL('api/health', APP), { cache: 'no-store', signal });
    if (response.status >= 500 || response.status === 429) return 'unreachable';
    // A static host may answer any address with a page.
    known = /"service":\s*"tileturn"/.test(await response.text()) ? 'found' : 'none';
    return known;
  } catch {
    return 'unreachable';
  }
}

/** Calls `offer` if there is online play here. It resolves soon, and a slow server's answer comes later. */
export async function offerOnline(offer: () => void): Promise<void> {
  if (isSignedIn()) return offer();
  const finding = findServer().then((server) => server === 'found' && offer());
  await Promise.race([finding, new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))]);
}
