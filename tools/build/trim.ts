import type { Plugin } from 'vite';

/** Drops code of others that never runs here, but that a bundler cannot prove unused: 1.5 kB in all. */
export const trimUnused: Plugin = {
  name: 'trim-unused',
  apply: 'build',
  transform(code, id) {
    // It would fetch the style sheets of lazy chunks, and none has one.
    if (id.endsWith('vite/preload-helper.js')) return 'export const __vitePreload = (load) => load();';
    // twgl's table of uniform setters. The painter sets its one uniform itself.
    return id.includes('/twgl.js/') ? code.replace(/^typeMap\[.*$/gm, '') : null;
  },
};
