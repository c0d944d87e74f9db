// Stands in for `../engine/index.ts` in the standalone script.
import { Engine } from '../../../engine/client.ts';
import { sealedHosts } from '../../../engine/embed.ts';
import loadCore from '../engine/embed-worker.ts?sealed';

const hosts = sealedHosts(loadCore);

export const engine = new Engine(hosts);
export const searchEngine = new Engine(hosts);
