import { onDemand } from '../../../../app/on-demand.ts';
import { msg } from '../../../../app/text.ts';
import { mayBeSignedIn } from '../../../../online/signed-in.ts';
import type { WordsSummary } from '../../rules/online-game.ts';
import type { WordsApp } from '../words-app.ts';

/** Downloads and starts online play, which only a player who can use it needs. */
export const loadOnlinePlay = onDemand(
  async (words: WordsApp) => (await import('./online-play.ts')).startOnlinePlay(words),
  () => msg('Online play could not be loaded. Check the connection and reload.'),
);

/** The games under way that the player is still in, as the device last knew them. It needs no connection. */
export async function unfinishedOnlineGames(words: WordsApp): Promise<WordsSummary[]> {
  if (!(await mayBeSignedIn())) return [];
  const { client } = await loadOnlinePlay(words);
  return client.games.all().filter(({ status, resigned, seat }) => status === 'playing' && !resigned[seat]);
}
