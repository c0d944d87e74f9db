// Reads the elements' classes and their comments into a Custom Elements Manifest.
import { readFileSync } from 'node:fs';
import { create, ts } from '@custom-elements-manifest/analyzer/index.js';
import { litPlugin } from '@custom-elements-manifest/analyzer/src/features/framework-plugins/lit/lit.js';

/** @import { ClassMember, CustomElementDeclaration, Package } from 'custom-elements-manifest' */

const SOURCES = ['attributes', 'board', 'hud'].map((name) => `src/turn/elements/${name}.ts`);

/** @param {string} path */
function parse(path) {
  return ts.createSourceFile(path, readFileSync(path, 'utf8'), ts.ScriptTarget.Latest, true);
}

/** @param {ClassMember} member */
function isPublic({ name, privacy, static: isStatic }) {
  return !isStatic && !name.startsWith('#') && (privacy ?? 'public') === 'public';
}

/**
 * The base class is not exported, so its members count as the element's own.
 * @param {string} key
 * @param {unknown} value
 */
function tidy(key, value) {
  if (key === 'inheritedFrom') return undefined;
  return key === 'description' ? String(value).replace(/\s+/g, ' ') : value;
}

/** @returns {CustomElementDeclaration[]} */
export function analyseElements() {
  /** @type {Package} */
  const { modules } = JSON.parse(
    JSON.stringify(create({ modules: SOURCES.map(parse), plugins: litPlugin() }), tidy),
  );
  const declarations = /** @type {CustomElementDeclaration[]} */ (
    modules.flatMap((module) => module.declarations)
  );
  return declarations
    .filter(({ tagName }) => tagName)
    .map((element) => ({
      ...element,
      superclass: { name: 'LitElement', package: 'lit' },
      members: element.members?.filter(isPublic),
    }));
}

/**
 * @param {CustomElementDeclaration[]} elements
 * @returns {Package}
 */
export function manifestOf(elements) {
  // The HUD takes the board's custom properties, which are described once.
  const declarations = elements.map((element) => ({ cssProperties: elements[0]?.cssProperties, ...element }));
  const path = 'lib/turn.js';
  const exports = elements.flatMap(({ name, tagName = '' }) => [
    { kind: /** @type {const} */ ('js'), name, declaration: { name, module: path } },
    {
      kind: /** @type {const} */ ('custom-element-definition'),
      name: tagName,
      declaration: { name, module: path },
    },
  ]);
  return {
    schemaVersion: '1.0.0',
    modules: [{ kind: 'javascript-module', path, declarations, exports }],
  };
}
