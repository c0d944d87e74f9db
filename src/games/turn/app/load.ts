import { onDemand } from '../../../app/on-demand.ts';

/** Downloads all of Turn's app that a first move does not need. */
export const loadRestOfTurn = onDemand(() => import('./index.ts'));
