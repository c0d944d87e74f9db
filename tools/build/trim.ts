import type { Plugin } from 'vite';

/** For each library file, what the builds never run. A pattern that stops matching costs only bytes. */
const UNUSED: [file: string, code: RegExp, replacement: string][] = [
  // Its tables: of uniform setters, of array types, and of attributes that are not floats.
  ['/twgl.js/', /^\s*(typeMap\[|tt\[|attrTypeMap\[(?!FLOAT(_VEC\d)?\])).*$/gm, ''],
  // The painter has no constant attribute, ready-made buffer, vertex array or indices.
  [
    '/twgl.js/',
    /if \((b\.value|isBuffer\(gl, typedArray\)|buffers\.(vertexArrayObject|indices))\)/g,
    'if (false)',
  ],
  // Stepping a cursor with `for await`.
  ['/node_modules/idb/', /^const advanceMethodProps[\s\S]*(?=^export )/m, ''],
  // Standard decorators, since TypeScript compiles ours as experimental ones.
  ['/@lit/reactive-element/decorators/property.js', /"object"==typeof \w\?/, 'false?'],
  // Browsers without adopted style sheets, which are older than any that can run the rest.
  ['/@lit/reactive-element/css-tag.js', /\w\.ShadowRoot&&.*?CSSStyleSheet\.prototype/, 'true'],
];
/** Indentation before a tag, an attribute or a binding. */
const INDENT = /\n\s+(?=<|[@?.]?[\w-]+=["$]|\$\{|\/?>)/g;

/** Drops what never runs or shows, but that a bundler cannot prove unused. */
export const trimUnused: Plugin = {
  name: 'trim-unused',
  apply: 'build',
  transform(code, id) {
    // It would fetch the style sheets of lazy chunks, and none has one.
    if (id.endsWith('vite/preload-helper.js')) return 'export const __vitePreload = (load) => load();';
    const cuts = UNUSED.filter(([file]) => id.includes(file));
    if (cuts.length > 0)
      return cuts.reduce((left, [, unused, replacement]) => left.replace(unused, replacement), code);
    // A line break stays, so the templates mean the same.
    return code.includes('html`') || code.includes('svg`') ? code.replace(INDENT, '\n') : null;
  },
};
