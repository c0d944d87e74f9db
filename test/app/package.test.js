import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

const run = (script) =>
  execFileSync(process.execPath, ['--input-type=module', '-e', script], { encoding: 'utf8' });
const exportsOf = (entry) => run(`console.log(Object.keys(await import('${entry}')).join(' '))`).trim();

// A name may be added to these lists, but never taken away.
test('the built package exports its released names, and imports in Node', () => {
  expect(exportsOf('tileturn/turn')).toBe('TurnBoard TurnHud');
  expect(exportsOf('tileturn/turn/search')).toBe('hint puzzles rollout');
  expect(exportsOf('tileturn/turn/rules')).toBe(
    'addMove apply createRecord formatBoard formatRecord legalMoves matchingMoves parseRecord redo replay start undo',
  );
});

test('every entry has its types', () => {
  const { exports } = JSON.parse(readFileSync('package.json', 'utf8'));
  expect(Object.values(exports).filter(({ types }) => !existsSync(types))).toEqual([]);
});

test.each(['rules', 'search'])('the example in the %s reference prints what it says', (entry) => {
  const [, section] = readFileSync('docs/api.md', 'utf8').split(`## \`tileturn/turn/${entry}\``);
  const [, example] = section.match(/```js\n([^`]+)```/);
  const promised = [...example.matchAll(/console\.log.*\/\/ (.*)/g)].map(([, output]) => `${output}\n`);
  expect(run(example)).toBe(promised.join(''));
});
