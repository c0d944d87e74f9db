import { join, resolve } from 'node:path';
import { inject, test } from 'vitest';
import { node } from './run.js';

const root = inject('root');
const tsc = resolve('node_modules/typescript/bin/tsc');
// It runs on the frameworks' TypeScript 5, so the package's types are read by an older compiler as well.
const vueTsc = join(root, 'node_modules/vue-tsc/bin/vue-tsc.js');

// Each app's file of types holds mistakes that are marked as expected, so types that are too loose fail too.
test.concurrent.for([
  ['vue', vueTsc, 'vue/Types.vue'],
  ['react', tsc, 'react/types.tsx'],
  ['plain', tsc, 'plain/types.ts'],
])('the %s app type-checks strictly, libraries included', async ([app, checker, mistakes], { expect }) => {
  expect(await node(join(root, 'pack'), checker, '--project', app, '--listFiles')).toContain(mistakes);
});
