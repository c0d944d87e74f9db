import { hash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, inject, test } from 'vitest';
import { node } from './run.js';

const root = inject('root');
const installed = (source, file = '') => join(root, source, 'node_modules/tileturn', file);
const evaluate = (script) => node(join(root, 'pack'), '--input-type=module', '-e', script);
const exportsOf = async (entry) =>
  (await evaluate(`console.log(Object.keys(await import('${entry}')).join(' '))`)).trim();

// A name may be added to these lists, but never taken away.
test.concurrent.for([
  ['turn', 'TurnBoard TurnHud'],
  ['turn/react', 'TurnBoard TurnHud'],
  ['turn/vue', 'TurnBoard TurnHud'],
  ['turn/search', 'hint puzzles rollout solve stages'],
  [
    'turn/rules',
    'addMove apply createRecord formatBoard formatRecord legalMoves matchingMoves parseRecord redo replay start undo',
  ],
  ['embed/turn.js', ''],
  ['words', 'WordsBoard WordsHud'],
  ['words/react', 'WordsBoard WordsHud'],
  ['words/vue', 'WordsBoard WordsHud'],
  ['words/search', 'bestMoves chooseMove findPlays simulate'],
  ['words/lexicon', 'standardLexicon'],
  [
    'words/rules',
    'addMove apply buildLexicon createRecord formatCgp formatGcg formatRecord hasWord listTiles parseCgp parseGcg parseRecord parseWordList redo replay start undo viewFor winners withOvertime',
  ],
  ['embed/words.js', ''],
  ['match3', 'Match3 areNeighbours'],
])('tileturn/%s imports in Node, and exports its released names', async ([entry, names], { expect }) => {
  expect(await exportsOf(`tileturn/${entry}`)).toBe(names);
});

test('installing it brings nothing of the server', () => {
  for (const source of ['pack', 'git']) {
    const packages = readdirSync(join(root, source, 'node_modules')).filter((name) => !name.startsWith('.'));
    expect(packages.filter((name) => !/^@?lit|^@types$|^valibot$/.test(name))).toEqual(['tileturn']);
    expect(existsSync(installed(source, 'build'))).toBe(false);
  }
});

test('every script among the entries has its types', () => {
  const { exports } = JSON.parse(readFileSync(installed('pack', 'package.json'), 'utf8'));
  const scripts = Object.values(exports).filter((entry) => (entry.default ?? entry).endsWith('.js'));
  expect(scripts).not.toHaveLength(0);
  expect(scripts.filter(({ types }) => !types || !existsSync(installed('pack', types)))).toEqual([]);
});

test('the manifest is where package.json says, and describes the installed modules', () => {
  const readJson = (file) => JSON.parse(readFileSync(installed('pack', file), 'utf8'));
  const { modules } = readJson(readJson('package.json').customElements);
  expect(modules.map(({ path }) => existsSync(installed('pack', path)))).toEqual([true, true]);
  expect(modules.map(({ declarations }) => declarations.map(({ tagName }) => tagName))).toEqual([
    ['turn-board', 'turn-hud'],
    ['words-board', 'words-hud'],
  ]);
});

const TELLTALES = { turn: /turn-board|blitz|puzzle/g, words: /words-board|meadow|standard-1|word list/g };

/** All the code that a game's entries import, at once or later. */
function codeReachedFrom(game) {
  const files = new Set(['', '-rules', '-search'].map((part) => `${game}${part}.js`));
  let all = '';
  for (const file of files) {
    const code = readFileSync(installed('pack', `lib/${file}`), 'utf8');
    for (const [, imported] of code.matchAll(/(?:from |import\(?\s?)"\.\/([^"]+)"/g)) files.add(imported);
    all += code;
  }
  return all;
}

test.each([
  ['turn', 'words'],
  ['words', 'turn'],
])('the entries of %s bring nothing of %s', (game, other) => {
  const code = codeReachedFrom(game);
  expect(new Set(code.match(TELLTALES[game])).size).toBe(TELLTALES[game].source.split('|').length);
  expect(code.match(TELLTALES[other])).toBeNull();
});

test('a git install builds the same bytes as `npm pack`', () => {
  const digestsOf = (source) =>
    readdirSync(installed(source), { recursive: true })
      .filter((file) => statSync(installed(source, file)).isFile())
      .map((file) => `${file} ${hash('sha1', readFileSync(installed(source, file)))}`)
      .sort();
  expect(digestsOf('git')).toEqual(digestsOf('pack'));
});

test('installing it brings no framework', () => {
  const packages = readdirSync(join(root, 'pack/node_modules'));
  expect(packages).toContain('lit');
  expect(packages.filter((name) => /react$|vue/.test(name))).toEqual([]);
});

test.each(['turn/rules', 'turn/search', 'words/rules', 'words/search'])(
  'the example in the %s reference prints what it says',
  async (entry) => {
    const [, section] = readFileSync('docs/reference/api.md', 'utf8').split(`## \`tileturn/${entry}\``);
    const [, example] = section.match(/```js\n([^`]+)```/);
    const promised = [...example.matchAll(/console\.log.*\/\/ (.*)/g)].map(([, output]) => `${output}\n`);
    expect(await evaluate(example)).toBe(promised.join(''));
  },
);
