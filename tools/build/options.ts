// The options that several builds share.
import type { BuildEnvironmentOptions } from 'vite';

/** Rolldown would warn of its plugins' time on a slow machine, and of `import()` in a build that is one file. */
export const checks = { bundlerTimings: false, ineffectiveDynamicImport: false };

/** For the builds that a browser loads as they are: the app and the standalone scripts. */
export const BROWSER_BUILD = {
  target: 'es2022',
  // The oldest with `light-dark()`, `:has()`, subgrid and container units.
  cssTarget: ['chrome123', 'firefox121', 'safari17.5'],
  rolldownOptions: {
    checks,
    // Otherwise one import from the rules' index would put all of them on the page, as well as in the worker.
    treeshake: {
      moduleSideEffects: [{ test: /src[\\/](core|match3|games[\\/]\w+[\\/]rules)/, sideEffects: false }],
    },
  },
} satisfies BuildEnvironmentOptions;
