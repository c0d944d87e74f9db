// Stands in for `../engine.ts` in the standalone script.
import { Engine } from '../../../engine/client.ts';
import { sealedHosts } from '../../../engine/sealed.ts';
import loadCore from './core.ts?sealed';

const hosts = sealedHosts(loadCore);

export const engine = new Engine(hosts);
export const searchEngine = new Engine(hosts);
