// What the shell needs of Words. Everything else is loaded on demand, so a player of Turn does without it.
import type { App } from '../../app/app.ts';
import type { Game } from '../../app/game.ts';
import { onDemand } from '../../app/on-demand.ts';
import { mayBeSignedIn } from '../../online/signed-in.ts';
import { describeWordsNotLoaded, loadWords } from './app/load.ts';
import { SAVE_FORMAT } from './app/save-format.ts';

export function createWords(app: App): Game {
  return {
    ...SAVE_FORMAT,
    name: 'Words',
    routes: [
      {
        pattern: /^#\/words\b/i,
        open: async (hash, signal) => (await loadWords(app)).openAddress(hash, signal),
      },
    ],
    open: async (signal) => (await loadWords(app)).openLast(signal),
    loadListing: onDemand(
      async () => (await import('./app/listing.ts')).createListing(app),
      describeWordsNotLoaded,
    ),
    startInBackground() {
      // Whichever game is on screen, unsent moves are sent and the badge is kept right.
      mayBeSignedIn()
        .then(async (may) => may && (await loadWords(app)).loadOnlinePlay())
        .catch(() => {});
    },
  };
}
