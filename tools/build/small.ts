import type { BuildEnvironmentOptions } from 'vite';

/** Rolldown would remark on Terser's time on a slow machine, and on deferred code that a single file holds anyway. */
export const checks = { bundlerTimings: false, ineffectiveDynamicImport: false };

/** What the app and the standalone script share, since both have a budget of bytes. */
export const SMALL = {
  target: 'es2022',
  // The oldest with `light-dark()`, subgrid and container units.
  cssTarget: ['chrome123', 'firefox120', 'safari17.5'],
  minify: 'terser',
  terserOptions: { compress: { passes: 3 } },
  rolldownOptions: {
    checks,
    // Terser and then Rolldown's own minifier give 0.9 kB less than either alone.
    output: { minify: true },
    // Otherwise one import from the rules' index would put all of them on the page, as well as in the worker.
    treeshake: {
      moduleSideEffects: [{ test: /src[\\/](core|games[\\/]\w+[\\/]rules)/, sideEffects: false }],
    },
  },
} satisfies BuildEnvironmentOptions;
