import type { Plugin } from 'vite';

/** Lines of twgl that fill its tables: of uniform setters, of array types, and of attributes that are not floats. */
const TWGL_UNUSED = /^\s*(typeMap\[|tt\[|attrTypeMap\[(?!FLOAT(_VEC\d)?\])).*$/gm;
/** Indentation before a tag, an attribute or a binding. */
const INDENT = /\n\s+(?=<|[@?.]?[\w-]+=["$]|\$\{|\/?>)/g;

/** Drops what never runs or shows, but that a bundler cannot prove unused. */
export const trimUnused: Plugin = {
  name: 'trim-unused',
  apply: 'build',
  transform(code, id) {
    // It would fetch the style sheets of lazy chunks, and none has one.
    if (id.endsWith('vite/preload-helper.js')) return 'export const __vitePreload = (load) => load();';
    if (id.includes('/twgl.js/')) return code.replace(TWGL_UNUSED, '');
    // A line break stays, so the templates mean the same.
    return code.includes('html`') || code.includes('svg`') ? code.replace(INDENT, '\n') : null;
  },
};
