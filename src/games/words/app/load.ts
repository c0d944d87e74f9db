import type { App } from '../../../app/app.ts';
import { onDemand } from '../../../app/on-demand.ts';
import { msg } from '../../../app/text.ts';

export const describeWordsNotLoaded = (): string =>
  msg('Words could not be loaded. Check the connection and reload.');

/** Downloads and starts Words. */
export const loadWords = onDemand(
  async (app: App) => (await import('./index.ts')).startWords(app),
  describeWordsNotLoaded,
);
