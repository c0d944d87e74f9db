// The one way into Words, which is a download of its own.

import type { Services } from '../../../app/app.ts';
import { closeSheets } from '../../../app/kit/sheet.ts';
import { messageOf } from '../../../core/messages.ts';
import type { Words } from './words-app.ts';

let words: Words | undefined;

export async function loadWords(services: Services): Promise<Words> {
  const loaded = await import('./words-app.ts').catch(() => {
    throw new Error('Words could not be loaded. Check the connection and reload.');
  });
  words ??= new loaded.Words(services);
  return words;
}

export function wordsIfLoaded(): Words | undefined {
  return words;
}

/** Runs `use`, or tells the player why it cannot be run. */
export async function withWords(services: Services, use: (words: Words) => unknown): Promise<void> {
  try {
    await use(await loadWords(services));
  } catch (error) {
    closeSheets();
    services.notices.show('game', { text: messageOf(error) });
  }
}
