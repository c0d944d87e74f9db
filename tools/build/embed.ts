import { build, normalizePath, type Plugin, type UserConfig } from 'vite';
import { wordList } from '../lexicon/plugin.ts';
import { checks, SMALL } from './small.ts';
import { trimUnused } from './trim.ts';

const SEALED = '?sealed';

async function bundleAlone(entry: string): Promise<string> {
  const result = await build({
    configFile: false,
    logLevel: 'warn',
    publicDir: false,
    build: {
      write: false,
      minify: false,
      target: SMALL.target,
      lib: { entry, formats: ['iife'], name: 'sealed' },
      rolldownOptions: { checks, treeshake: SMALL.rolldownOptions.treeshake, output: { topLevelVar: false } },
    },
  });
  const [built] = [result].flat();
  if (!built || !('output' in built)) throw new Error(`${entry} gave no bundle.`);
  return built.output[0].code;
}

/** Makes `module?sealed` a function that returns the module's exports, and refers to nothing outside itself. */
const sealModules: Plugin = {
  name: 'seal-modules',
  enforce: 'pre',
  async load(id) {
    if (!id.endsWith(SEALED)) return null;
    return `export default function () { ${await bundleAlone(id.slice(0, -SEALED.length))}; return sealed; }`;
  },
};

const useSealedEngines: Plugin = {
  name: 'use-sealed-engines',
  enforce: 'pre',
  async resolveId(source, importer) {
    const found = await this.resolve(source, importer);
    const isEngine = found && normalizePath(found.id).endsWith('/src/turn/engine.ts');
    return isEngine ? this.resolve('./embed/engine.ts', found.id) : null;
  },
};

const suitAnyPage: Plugin = {
  name: 'suit-any-page',
  generateBundle(_options, bundle) {
    for (const chunk of Object.values(bundle)) {
      if (chunk.type !== 'chunk') continue;
      // A classic script is read in its page's encoding, unless its server names one.
      const ascii = chunk.code.replace(
        /[\u0080-\uffff]/g,
        (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
      );
      // Lit cannot start in Node, and a second copy of it would be refused its Trusted Types policy.
      chunk.code = `/*! Tileturn: MIT licence. With Lit (BSD-3-Clause, Google LLC) and twgl.js (MIT, Gregg Tavares). */
if(globalThis.customElements&&!customElements.get("turn-board"))(()=>{${ascii}})();\n`;
    }
  },
};

/** Builds `dist/embed/turn.js`. It is a classic script, so it needs no CORS header, and it is a valid module too. */
export function embed(): UserConfig {
  return {
    publicDir: false,
    plugins: [sealModules, useSealedEngines, trimUnused, wordList, suitAnyPage],
    build: {
      ...SMALL,
      outDir: 'dist/embed',
      lib: { entry: 'src/turn/embed/index.ts', formats: ['iife'], name: 'unused', fileName: () => 'turn.js' },
      rolldownOptions: {
        ...SMALL.rolldownOptions,
        output: { ...SMALL.rolldownOptions.output, topLevelVar: false, strict: true },
      },
    },
  };
}
