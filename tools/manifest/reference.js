// The elements' reference, as Markdown.
import { readdirSync, readFileSync } from 'node:fs';
import { runnerImport } from 'vite';
import { GAMES } from '../build/entries.js';
import { analyseElements } from './analyse.js';

/** @import { ClassMethod, CustomElementDeclaration, CustomElementField } from 'custom-elements-manifest' */

/**
 * Where the types are that a game's event details refer to.
 * @type {Record<string, string[]>}
 */
const MORE_TYPES = { turn: ['src/games/turn/view/tally.ts'], words: ['src/games/words/rules/state.ts'] };

const INTRODUCTION = `# Elements

Every attribute, property, method, event, part and phrase of the two games' custom elements.
[Embedding](../embed/guide.md) shows how to use them. Other pages describe [records](formats.md#records), and
the setups of [Turn](turn-formats.md#setups) and [Words](words-formats.md#setups). \`npm run generate -- docs\` generates
this page from comments in the source.

- Setting a property also sets its attribute, unless it is marked "not reflected" or "property only".
- Methods never reject. Those that resolve to a boolean run in the order they were called. The boolean says
  whether the game changed, and does not wait for the animation.
- Events bubble and are composed.`;

/** @param {string | undefined} text */
const code = (text) => (text ? `\`${text.replaceAll('|', '\\|')}\`` : '');

/**
 * @param {string} title
 * @param {string[]} headings
 * @param {(string | undefined)[][] | undefined} rows
 */
function section(title, headings, rows) {
  if (!rows?.length) return [];
  const lines = [headings, headings.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`);
  return [`### ${title}`, lines.join('\n')];
}

/** @param {CustomElementField} field */
function namesOf({ name, attribute, reflects }) {
  if (!attribute) return `${code(name)} (property only)`;
  const names = attribute === name ? code(name) : `${code(attribute)}, ${code(name)}`;
  return reflects ? names : `${names} (not reflected)`;
}

/** @param {ClassMethod} method */
function callOf({ name, parameters = [] }) {
  return code(`${name}(${parameters.map((parameter) => parameter.name).join(', ')})`);
}

/** @param {CustomElementDeclaration} element */
function describeElement({ tagName, description, members = [], events, slots, cssParts, cssProperties }) {
  /** @type {CustomElementField[]} */
  const fields = members.filter((member) => member.kind === 'field');
  const settable = fields
    .filter((field) => !field.readonly)
    .sort((a, b) => Number(!a.reflects) - Number(!b.reflects));
  const methods = members.filter((member) => member.kind === 'method');
  /** @param {{ name: string, description?: string }} entry */
  const plain = (entry) => [code(entry.name), entry.description];
  /** @param {{ name: string, description?: string, type?: { text: string } }} entry */
  const typed = (entry) => [code(entry.name), code(entry.type?.text), entry.description];
  return [
    `## \`<${tagName}>\``,
    description,
    ...section(
      'Attributes and properties',
      ['Name', 'Type', 'Meaning'],
      settable.map((field) => [
        namesOf(field),
        code(field.type?.text.replace(' | undefined', '')),
        field.description,
      ]),
    ),
    ...section(
      'Read-only properties',
      ['Name', 'Type', 'Value'],
      fields.filter((field) => field.readonly).map(typed),
    ),
    ...section(
      'Methods',
      ['Call', 'Result', 'Effect'],
      methods.map((method) => [callOf(method), code(method.return?.type?.text), method.description]),
    ),
    ...section('Events', ['Name', 'Type', 'When'], events?.map(typed)),
    ...section('Slots', ['Name', 'Place'], slots?.map(plain)),
    ...section('Parts', ['Name', 'What it is'], cssParts?.map(plain)),
    ...section('CSS custom properties', ['Name', 'What it sets'], cssProperties?.map(plain)),
  ];
}

/** @param {string} game */
const headingOf = (game) => `### ${game.charAt(0).toUpperCase()}${game.slice(1)}`;

/** @param {string} game */
function describeDetails(game) {
  const interfaces = [`src/games/${game}/elements/events.ts`, ...(MORE_TYPES[game] ?? [])].flatMap(
    (path) =>
      readFileSync(path, 'utf8').match(/^export interface (\w+Detail|Tally|Placed|Turn) \{$[\s\S]*?^\}/gm) ??
      [],
  );
  return [headingOf(game), `\`\`\`ts\n${interfaces.join('\n\n').replaceAll('export ', '')}\n\`\`\``];
}

/** @param {string} game */
async function describeStrings(game) {
  const folder = `./src/games/${game}/view`;
  const files = readdirSync(folder).filter((file) => file.endsWith('english.ts'));
  const imports = await Promise.all(
    files.map((file) => runnerImport(`${folder}/${file}`, { logLevel: 'warn' })),
  );
  const lines = imports
    .flatMap(({ module }) => Object.entries(Object(module)))
    .filter(([name]) => name.endsWith('ENGLISH'))
    .flatMap(([, phrases]) => Object.entries(phrases))
    .map(([key, phrase]) => `  "${key}": ${JSON.stringify(phrase)}`);
  return [headingOf(game), `\`\`\`json\n{\n${lines.join(',\n')}\n}\n\`\`\``];
}

export async function formatReference() {
  const parts = [
    INTRODUCTION,
    ...GAMES.flatMap(analyseElements).flatMap(describeElement),
    '## Event details',
    ...GAMES.flatMap(describeDetails),
    '## Strings',
    'These are the keys of `strings`, with their English text. [Embedding](../embed/guide.md#other-languages) says how to replace them.',
    ...(await Promise.all(GAMES.map(describeStrings))).flat(),
  ];
  return `${parts.join('\n\n')}\n`;
}
