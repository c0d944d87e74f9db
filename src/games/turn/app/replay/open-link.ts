import type { Services } from '../../../../app/app.ts';
import { parseLink, searchEngine } from '../../workshop.ts';
import { REPLAY_PATH } from '../routes.ts';
import { race } from '../side-games.ts';
import { ReplayScreen } from './replay-screen.ts';

/** Resolves when the link's screen is closed. Rejects with the cause if the link cannot be opened. */
export async function openLink(services: Services, hash: string): Promise<void> {
  const trace = await searchEngine.ask('trace', parseLink(hash.slice(REPLAY_PATH.length + 1)));
  if (location.hash !== hash) return;
  // A board without moves has nothing to watch.
  if (trace.state.turns === 0) return race(services, trace);
  await new ReplayScreen(services, trace, 'link').visit();
}
