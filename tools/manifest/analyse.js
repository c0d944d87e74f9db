// Reads the elements' classes and their comments into a Custom Elements Manifest.
import { existsSync, readFileSync } from 'node:fs';
import { create, ts } from '@custom-elements-manifest/analyzer/index.js';
import { litPlugin } from '@custom-elements-manifest/analyzer/src/features/framework-plugins/lit/lit.js';
import { GAMES } from '../build/entries.js';

/** @import { ClassMember, CustomElementDeclaration, JavaScriptModule, Package } from 'custom-elements-manifest' */

/** The files that hold the elements and their base classes. Not every game has each. */
const SOURCES = ['attributes', 'base-board', 'board', 'hud'];

/** @param {string} path */
function parse(path) {
  return ts.createSourceFile(path, readFileSync(path, 'utf8'), ts.ScriptTarget.Latest, true);
}

/** @param {ClassMember} member */
function isPublic({ name, privacy, static: isStatic }) {
  return !isStatic && !name.startsWith('#') && (privacy ?? 'public') === 'public';
}

/**
 * The base classes are not exported, so their members count as the element's own.
 * @param {string} key
 * @param {unknown} value
 */
function tidy(key, value) {
  if (key === 'inheritedFrom') return undefined;
  return key === 'description' ? String(value).replace(/\s+/g, ' ') : value;
}

/**
 * @param {string} game
 * @returns {CustomElementDeclaration[]} Its board, and then its HUD.
 */
export function analyseElements(game) {
  const sources = SOURCES.map((name) => `src/games/${game}/elements/${name}.ts`)
    .filter(existsSync)
    .map(parse);
  /** @type {Package} */
  const { modules } = JSON.parse(JSON.stringify(create({ modules: sources, plugins: litPlugin() }), tidy));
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
 * @param {string} game
 * @returns {JavaScriptModule}
 */
function moduleOf(game) {
  const elements = analyseElements(game);
  // The HUD takes the board's custom properties, which are described once.
  const declarations = elements.map((element) => ({ cssProperties: elements[0]?.cssProperties, ...element }));
  const path = `lib/${game}.js`;
  const exports = elements.flatMap(({ name, tagName = '' }) => [
    { kind: /** @type {const} */ ('js'), name, declaration: { name, module: path } },
    {
      kind: /** @type {const} */ ('custom-element-definition'),
      name: tagName,
      declaration: { name, module: path },
    },
  ]);
  return { kind: 'javascript-module', path, declarations, exports };
}

/** @returns {Package} */
export function createManifest() {
  return { schemaVersion: '1.0.0', modules: GAMES.map(moduleOf) };
}
