import type { BuildEnvironmentOptions } from 'vite';

/** Rolldown would remark on its plugins' time on a slow machine, and on deferred code that a single file holds anyway. */
export const checks = { bundlerTimings: false, ineffectiveDynamicImport: false };

/** What the app and the standalone script share, since both have a budget of bytes. */
export const SMALL = {
  target: 'es2022',
  // The oldest with `light-dark()`, subgrid and container units.
  cssTarget: ['chrome123', 'firefox120', 'safari17.5'],
  rolldownOptions: {
    checks,
    // Otherwise one import from the rules' index would put all of them on the page, as well as in the worker.
    treeshake: {
      moduleSideEffects: [{ test: /src[\\/](core|games[\\/]\w+[\\/]rules)/, sideEffects: false }],
    },
  },
} satisfies BuildEnvironmentOptions;
