import type { App } from '../../../app/app.ts';
import { onDemand } from '../../../app/on-demand.ts';

/** Downloads and starts Words. */
export const loadWords = onDemand('Words', async (app: App) => (await import('./index.ts')).startWords(app));
