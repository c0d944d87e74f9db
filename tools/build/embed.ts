import { build, type EnvironmentOptions, normalizePath, type Plugin, type UserConfig } from 'vite';
import { wordList } from '../lexicon/plugin.ts';
import { translations } from '../localize/plugin.ts';
import { GAMES } from './entries.js';
import { optionalScripts } from './optional-files.ts';
import { BROWSER_BUILD } from './options.ts';

const LICENCES =
  'Tileturn: MIT licence. Built with Lit (BSD-3-Clause, Google LLC) and valibot (MIT, Fabian Hiller).';

/** The text of a function that runs a module and returns its default export. It refers to nothing outside itself. */
async function bundleAsFunction(entry: string): Promise<string> {
  const result = await build({
    configFile: false,
    logLevel: 'warn',
    publicDir: false,
    build: {
      ...BROWSER_BUILD,
      write: false,
      minify: false,
      lib: { entry, formats: ['iife'], name: 'exported' },
      rolldownOptions: { ...BROWSER_BUILD.rolldownOptions, output: { topLevelVar: false } },
    },
  });
  const [built] = [result].flat();
  if (!built || !('output' in built)) throw new Error(`${entry} gave no bundle.`);
  return `function () { ${built.output[0].code}; return exported; }`;
}

/** Replaces a game's `engine/index.ts`, whose workers are files, with engines whose worker is in the script. */
const embedEngines: Plugin = {
  name: 'embed-engines',
  enforce: 'pre',
  async load(id) {
    const folder = `src/games/${this.environment.name}/engine`;
    if (!normalizePath(id).endsWith(`/${folder}/index.ts`)) return null;
    const worker = await bundleAsFunction(`${folder}/embed-worker.ts`);
    return `import { createEmbedEngines } from '/src/engine/embed.ts';
      export const { engine, searchEngine, searchSource } = createEmbedEngines(${worker});`;
  },
};

/** A classic script is read in its page's encoding, unless its server names one. */
function toAscii(code: string): string {
  return code.replace(
    /[\u0080-\uffff]/g,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

/** Adds the licences, keeps the script's names off the page, and makes it do nothing where it should not run. */
const wrapScript: Plugin = {
  name: 'wrap-script',
  generateBundle(_options, bundle) {
    const files = Object.values(bundle);
    // A script may be copied by itself, so the notices that are built beside it go inside it too.
    const notices = new Map<string, string>();
    for (const file of files) {
      if (file.type !== 'asset' || !file.fileName.endsWith('notices.txt')) continue;
      const optional = file.fileName.replace('-notices.txt', '.js');
      const script = optional in bundle ? optional : `${this.environment.name}.js`;
      notices.set(script, `${notices.get(script) ?? ''}/*! ${file.source} */\n`);
    }
    // Lit cannot start in Node, and a second copy of the game has nothing to add.
    const shouldRun = `globalThis.customElements&&!customElements.get("${this.environment.name}-board")`;
    for (const file of files) {
      const notice = notices.get(file.fileName) ?? '';
      if (file.type === 'chunk')
        file.code = toAscii(`/*! ${LICENCES} */\nif(${shouldRun})(()=>{${file.code}})();\n${notice}`);
      else if (file.fileName.endsWith('.js')) file.source = toAscii(`${file.source}${notice}`);
    }
  },
};

function scriptOf(game: string): EnvironmentOptions {
  const entry = `src/games/${game}/index.ts`;
  return {
    consumer: 'client',
    define: { EMBED_NAME: JSON.stringify(game) },
    build: { lib: { entry, formats: ['iife'], name: game, fileName: () => `${game}.js` } },
  };
}

/** Builds `dist/embed/<game>.js`. Each is a classic script, so it needs no CORS header, and is a valid module too. */
export function embed(): UserConfig {
  return {
    publicDir: false,
    plugins: [embedEngines, wordList, translations('elements'), optionalScripts, wrapScript],
    // A classic script has one entry, so each game is a build of its own.
    environments: Object.fromEntries(GAMES.map((game) => [game, scriptOf(game)])),
    builder: {
      async buildApp(builder) {
        const scripts = Object.values(builder.environments).filter(({ name }) => GAMES.includes(name));
        await Promise.all(scripts.map((script) => builder.build(script)));
      },
    },
    build: {
      ...BROWSER_BUILD,
      outDir: 'dist/embed',
      emptyOutDir: false,
      rolldownOptions: {
        ...BROWSER_BUILD.rolldownOptions,
        // The script exports nothing.
        preserveEntrySignatures: false,
        output: { topLevelVar: false, strict: true },
      },
    },
  };
}
