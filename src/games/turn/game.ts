// What the shell needs of Turn. It is the default game, so its screen is in the first download.

import type { App } from '../../app/app.ts';
import type { Game } from '../../app/game.ts';
import { msg, str } from '../../app/text.ts';
import { loadRestOfTurn } from './app/load.ts';
import { GAME_ROUTE, parseRoute, REPLAY_ROUTE } from './app/routes.ts';
import { SAVE_FORMAT } from './app/save.ts';
import { TurnScreen } from './app/screen.ts';
import { TurnApp } from './app/turn-app.ts';

/** Any other seed may be meant as it is, and its board is played as practice. */
const CUT_DATE = /^seed=(\d{4}-[\d-]{0,4})$/;

export function createTurn(app: App): Game {
  const turn = new TurnApp(app, (owner) => new TurnScreen(owner));

  async function openMode(hash: string, signal: AbortSignal): Promise<void> {
    const route = parseRoute(hash);
    const cutDate = route?.mode === 'daily' && route.link.match(CUT_DATE)?.[1];
    if (cutDate) throw new Error(msg(str`The link is cut short: "${cutDate}" is not a whole date.`));
    if (route?.mode === 'journey') return (await loadRestOfTurn()).openJourney(turn, route.link, signal);
    const namesPuzzle = route?.mode === 'puzzle' && !route.link.includes('board=');
    if (!namesPuzzle) return turn.open(route, signal);
    const { openPuzzle } = await loadRestOfTurn();
    if (!signal.aborted) await openPuzzle(turn, new URLSearchParams(route.link).get('seed'), signal);
  }

  async function openReplay(hash: string, signal: AbortSignal): Promise<void> {
    const [{ openReplayLink }] = await Promise.all([loadRestOfTurn(), app.openLastGame(signal)]);
    await openReplayLink(turn, hash, signal);
  }

  return {
    ...SAVE_FORMAT,
    name: 'Turn',
    routes: [
      { pattern: REPLAY_ROUTE, open: openReplay },
      { pattern: GAME_ROUTE, open: openMode },
    ],
    open: (signal) => turn.open(undefined, signal),
    loadListing: async () => (await loadRestOfTurn()).createListing(turn),
  };
}
