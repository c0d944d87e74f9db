import { build } from 'vite';

/**
 * Imports a TypeScript file, which Node 20 cannot do by itself. It is bundled first, because Vite's module
 * runner turns every import into a getter, and that slows the search several times over.
 * @param {string} entry
 * @returns {Promise<Record<string, unknown>>}
 */
export async function load(entry) {
  const bundle = await build({ configFile: false, logLevel: 'warn', build: { ssr: entry, write: false } });
  if (!('output' in bundle)) throw new Error(`${entry} did not build into one bundle.`);
  return import(`data:text/javascript,${encodeURIComponent(bundle.output[0].code)}`);
}
