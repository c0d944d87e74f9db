import { onDemand } from '../../../../app/on-demand.ts';
import { msg } from '../../../../app/text.ts';
import type { WordsApp } from '../words-app.ts';

/** Downloads and starts online play, which only a player who can use it needs. */
export const loadOnlinePlay = onDemand(
  async (words: WordsApp) => (await import('./online-play.ts')).startOnlinePlay(words),
  () => msg('Online play could not be loaded. Check the connection and reload.'),
);
