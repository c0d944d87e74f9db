import type { GameScreen, Services } from '../../../app/app.ts';
import { closeSheets } from '../../../app/kit/sheet.ts';
import type { Save } from '../../../app/storage/save.ts';
import { withWords } from '../../words/app/load.ts';
import type { Route } from './routes.ts';

/** Leaves any sheet for the game that `load` brings. The button that had the focus goes, so the board takes it. */
export async function goToGame(
  services: Services,
  load: () => Promise<void>,
  words?: GameScreen,
): Promise<void> {
  const hadFocus = document.activeElement !== document.body;
  closeSheets();
  await load();
  services.show(words);
  // The board may have yet to join the page.
  if (hadFocus) queueMicrotask(() => (words ?? services.session).board.focus());
}

export function play(services: Services, route: Route): Promise<void> {
  return goToGame(services, () => services.session.open(route));
}

/** Goes on with a route's game where it was left, or starts it again if it is over. */
export function playOnOrAgain(services: Services, route: Route): Promise<void> {
  const { session } = services;
  return goToGame(services, async () => {
    await session.open(route);
    if (session.board.state?.over) await session.board.restart();
  });
}

export function resume(services: Services, save: Save): Promise<void> {
  if (save.game === 'words') return withWords(services, (words) => words.resume(save));
  return goToGame(services, () => services.session.resume(save));
}

export function linkOf(fields: Record<string, string | number>): string {
  return new URLSearchParams(Object.entries(fields).map(([name, value]) => [name, String(value)])).toString();
}
