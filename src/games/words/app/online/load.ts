import { onDemand } from '../../../../app/on-demand.ts';
import type { WordsApp } from '../words-app.ts';

/** Downloads and starts online play, which only a player who can use it needs. */
export const loadLobby = onDemand('Online play', async (words: WordsApp) =>
  (await import('./online-play.ts')).startLobby(words),
);
