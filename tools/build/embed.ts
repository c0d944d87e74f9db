import { build, type EnvironmentOptions, normalizePath, type Plugin, type UserConfig } from 'vite';
import { wordList } from '../lexicon/plugin.ts';
import { wordListNotices } from '../lexicon/sources.ts';
import { GAMES } from './entries.js';
import { checks, SMALL } from './options.ts';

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
    const isEngine =
      found && normalizePath(found.id).endsWith(`/src/games/${this.environment.name}/engine/index.ts`);
    return isEngine ? this.resolve('../embed/engine.ts', found.id) : null;
  },
};

/** Turn's entry provides what the app defers. Left in, its `import()` would have every module wrapped to run late. */
const dropDeferredImport: Plugin = {
  name: 'drop-deferred-import',
  enforce: 'pre',
  transform: (code, id) =>
    id.endsWith('load-deferred.ts') ? code.replace("await import('./deferred.ts')", 'undefined') : null,
};

/** A classic script is read in its page's encoding, unless its server names one. */
function toAscii(code: string): string {
  return code.replace(
    /[\u0080-\uffff]/g,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

const suitAnyPage: Plugin = {
  name: 'suit-any-page',
  generateBundle(_options, bundle) {
    const game = this.environment.name;
    // The script may be copied by itself, and the word list's licences must go with it.
    const notices = game === 'words' ? `/*! ${wordListNotices()} */\n` : '';
    const valibot = game === 'words' ? ', valibot (MIT, Fabian Hiller)' : '';
    for (const chunk of Object.values(bundle)) {
      if (chunk.type !== 'chunk') continue;
      // Lit cannot start in Node, and a second copy of the game has nothing to add.
      chunk.code =
        toAscii(`/*! Tileturn: MIT licence. With Lit (BSD-3-Clause, Google LLC)${valibot} and twgl.js (MIT, Gregg Tavares). */
if(globalThis.customElements&&!customElements.get("${game}-board"))(()=>{${chunk.code}})();\n${notices}`);
    }
  },
};

function scriptOf(game: string): EnvironmentOptions {
  const entry = `src/games/${game}/embed/index.ts`;
  return {
    consumer: 'client',
    build: {
      lib: { entry, formats: ['iife'], name: 'unused', fileName: () => `${game}.js` },
    },
  };
}

/** Builds `dist/embed/<game>.js`. Each is a classic script, so it needs no CORS header, and is a valid module too. */
export function embed(): UserConfig {
  return {
    publicDir: false,
    plugins: [sealModules, useSealedEngines, dropDeferredImport, wordList, suitAnyPage],
    // A classic script has one entry, so each game is a build of its own.
    environments: Object.fromEntries(GAMES.map((game) => [game, scriptOf(game)])),
    builder: {
      async buildApp(builder) {
        const scripts = Object.values(builder.environments).filter(({ name }) => GAMES.includes(name));
        await Promise.all(scripts.map((script) => builder.build(script)));
      },
    },
    build: {
      ...SMALL,
      outDir: 'dist/embed',
      emptyOutDir: false,
      rolldownOptions: {
        ...SMALL.rolldownOptions,
        output: { topLevelVar: false, strict: true },
      },
    },
  };
}
