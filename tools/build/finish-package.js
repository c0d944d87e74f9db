// Adds to the package what neither Vite nor TypeScript writes: the elements' manifest, their types for frameworks, and
// the licences of the libraries inside the standalone scripts.
import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { analyseElements, createManifest } from '../manifest/analyse.js';
import { GAMES } from './entries.js';

const BUNDLED_LICENCES = { Lit: 'node_modules/lit/LICENSE', valibot: 'node_modules/valibot/LICENSE.md' };

/**
 * The types of `tileturn/<game>/react`, `tileturn/<game>/vue` and `tileturn/embed/<game>.js`, by file name.
 * @param {string} game Its `index.ts` exports its elements' classes, and their events as `<Game>EventMap`.
 */
function frameworkTypes(game) {
  const events = `${game.charAt(0).toUpperCase()}${game.slice(1)}EventMap`;
  const elements = analyseElements(game);
  /** @param {string} type */
  const tagsAs = (type) =>
    elements.map(({ tagName, name }) => `'${tagName}': ${type}<game.${name}, game.${events}>;`).join(' ');
  return {
    'react.d.ts': `
import type { Props } from '../../../frameworks/react.ts';
import type * as game from '../index.ts';
export * from '../index.ts';
declare module 'react' {
  namespace JSX {
    interface IntrinsicElements { ${tagsAs('Props')} }
  }
}
`,
    'vue.d.ts': `
import type { Tag } from '../../../frameworks/vue.ts';
import type * as game from '../index.ts';
export * from '../index.ts';
declare module 'vue' {
  interface GlobalComponents { ${tagsAs('Tag')} }
}
`,
    // The standalone script registers the same tags, but exports nothing.
    'embed.d.ts': "import '../index.ts';\n",
  };
}

writeFileSync('lib/custom-elements.json', `${JSON.stringify(createManifest(), null, 2)}\n`);
cpSync('src/frameworks', 'lib/types/frameworks', { recursive: true });
for (const game of GAMES) {
  const folder = `lib/types/games/${game}/frameworks`;
  mkdirSync(folder, { recursive: true });
  for (const [file, text] of Object.entries(frameworkTypes(game))) writeFileSync(`${folder}/${file}`, text);
}

const notices = Object.entries(BUNDLED_LICENCES).map(
  ([name, file]) => `${name}\n\n${readFileSync(file, 'utf8')}`,
);
writeFileSync('dist/embed/library-notices.txt', notices.join('\n\n'));
