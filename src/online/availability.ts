// Whether this copy of the app has a server for online play.
import { APP_URL, isSignedIn } from './signed-in.ts';

const TIMEOUT_MS = 8_000;
/** How long a sheet waits for the server's answer before it opens. */
const SHEET_WAIT_MS = 300;

type Server = 'found' | 'none' | 'unreachable';

let knownServer: Server | undefined;
let registration: unknown;

/** Whether the server that was found lets in only those who have an invitation or an entry code. */
export const isByInvitation = (): boolean => registration === 'invited';

function parseHealth(text: string): { service?: unknown; registration?: unknown } {
  try {
    return Object(JSON.parse(text));
  } catch {
    // A static host may answer any address with a page.
    return {};
  }
}

export async function findServer(): Promise<Server> {
  if (knownServer) return knownServer;
  try {
    const signal = AbortSignal.timeout(TIMEOUT_MS);
    const response = await fetch(new URL('api/health', APP_URL), { cache: 'no-store', signal });
    if (response.status >= 500 || response.status === 429) return 'unreachable';
    const health = parseHealth(await response.text());
    registration = health.registration;
    knownServer = health.service === 'tileturn' ? 'found' : 'none';
    return knownServer;
  } catch {
    return 'unreachable';
  }
}

/** Asks whether to offer online play. It resolves soon, so that a sheet can open, and `answer` may come later. */
export async function checkOnlineAvailable(): Promise<{ answer: Promise<boolean> }> {
  const answer = isSignedIn() ? Promise.resolve(true) : findServer().then((server) => server === 'found');
  await Promise.race([answer, new Promise((resolve) => setTimeout(resolve, SHEET_WAIT_MS))]);
  return { answer };
}
