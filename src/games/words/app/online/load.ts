import { onDemand } from '../../../../app/on-demand.ts';
import type { WordsApp } from '../words-app.ts';

/** Downloads and starts online play, which only a player who can use it needs. */
export const loadOnlinePlay = onDemand('Online play', async (words: WordsApp) =>
  (await import('./online-play.ts')).startOnlinePlay(words),
);
