// What each part of the word tool asks for, and how it answers.
import { html, type TemplateResult } from 'lit';
import { formatNumber } from '../../../../app/kit/format.ts';
import { CROSS_ICON, icon } from '../../../../app/kit/icons.ts';
import { msg, plural, str } from '../../../../app/text.ts';
import { searchEngine } from '../../engine/index.ts';
import { isListedAsTiles, type Lexicon } from '../../rules/lexicon/graph.ts';
import { readPattern, readRack, readWords } from '../../rules/lexicon/typed-tiles.ts';
import { DEFAULT_SET, type TileSet, tileSetOf } from '../../rules/tile-sets/index.ts';
import { BLANK } from '../../rules/tiles.ts';
import type { Matches, WordGroup } from '../../search/word-search.ts';
import { countWords } from '../word-list-preview-sheet.ts';
import type { Definitions } from './definitions.ts';

/** It is enough for all the three-letter words, and for nearly all that a rack with one blank makes. */
const MOST_MATCHES = 2000;
const TICK_ICON = 'M5 13l5 5 9-11';

interface Question {
  text: string;
  lexicon: Lexicon;
  definitions: Definitions;
  signal: AbortSignal;
}

/** Its parts are functions, since they must follow the language and the download of the definitions. */
interface Answer {
  /** What a screen reader is told. */
  summary(): unknown;
  details?(): unknown;
}

export interface Tool {
  name: string;
  /** The field's label, and the line under it. A tool without them has no field. */
  field?: { label: string; help: string };
  /** Gives nothing for an empty field. It throws an Error naming what is wrong with the text. */
  answer(question: Question): Promise<Answer | undefined>;
}

export const hasDefinitions = (lexicon: Lexicon): boolean => tileSetOf(lexicon).id === DEFAULT_SET;

/** A blank or a hook, which is in lower case, is marked. A button's `value` is the word to define. */
function renderWords(words: string[], lexicon: Lexicon): TemplateResult {
  const set = tileSetOf(lexicon);
  const items = words.map((word) => {
    const spelling = set.spell(word);
    const marked = word === word.toUpperCase() ? spelling : [...word].map((tile) => renderTile(tile, set));
    const text = html`<span>${marked}</span>`;
    return html`<li>${hasDefinitions(lexicon) ? html`<button value=${spelling} aria-haspopup="dialog">${text}</button>` : html`<b>${text}</b>`}</li>`;
  });
  return html`<ul class="found-words" translate="no" dir="auto">${items}</ul>`;
}

function renderTile(tile: string, set: TileSet): unknown {
  return set.letters.includes(tile) ? set.labelOf(tile) : html`<u>${set.labelOf(tile)}</u>`;
}

function renderGroup({ length, count, words }: WordGroup, lexicon: Lexicon): TemplateResult {
  const tiles = plural(msg('{count} tile | {count} tiles'), { count: length });
  return html`<section><h3>${tiles} · ${countWords(count)}</h3>${renderWords(words, lexicon)}</section>`;
}

function listMatches({ groups, count }: Matches, lexicon: Lexicon): Answer {
  const given = groups.reduce((sum, { words }) => sum + words.length, 0);
  return {
    summary() {
      const [shown, all] = [formatNumber(given), formatNumber(count)];
      if (given < count)
        return html`<p class="warning">${msg(str`Only the first ${shown} of ${all} words are shown.`)}</p>`;
      return html`<p>${count > 0 ? countWords(count) : msg('No word fits.')}</p>`;
    },
    details: () => groups.map((group) => renderGroup(group, lexicon)),
  };
}

/** Every word is shown alike, so nothing tells which one failed. */
async function judge({ text, lexicon }: Question): Promise<Answer | undefined> {
  const set = tileSetOf(lexicon);
  const words = readWords(text, set);
  if (words.length === 0) return undefined;
  if (words.some((word) => word.length < 2))
    throw new Error(msg('A word has at least two tiles. Put spaces or commas only between words.'));
  const stands = words.every((word) => isListedAsTiles(lexicon, word));
  return {
    summary: () => html`<p class="verdict ${stands ? 'stands' : ''}">
      ${icon(stands ? TICK_ICON : CROSS_ICON)}
      <b>${stands ? msg('The play stands.') : msg('The play does not stand.')}</b>
      <span translate="no">${words.map((word) => set.spell(word)).join(', ')}</span>
    </p>`,
  };
}

function describeListing(word: string, isListed: boolean): string {
  return isListed ? msg(str`${word} is in this list.`) : msg(str`${word} is not in this list.`);
}

async function defineWords({ text, lexicon, definitions }: Question): Promise<Answer | undefined> {
  if (!hasDefinitions(lexicon))
    return { summary: () => html`<p>${msg('There are definitions only for English words.')}</p>` };
  const words = [...new Set(readWords(text, tileSetOf(lexicon)))];
  const renderWord = (word: string): unknown =>
    html`${definitions.renderWord(word)}<small>${describeListing(word, isListedAsTiles(lexicon, word))}</small>`;
  return { summary: () => html`${definitions.renderDownload()}${words.map(renderWord)}` };
}

async function findAnagrams({ text, lexicon, signal }: Question): Promise<Answer | undefined> {
  const tiles = readRack(text, tileSetOf(lexicon));
  if (!tiles) return undefined;
  const matches = await searchEngine.ask('findAnagrams', { lexicon, tiles, most: MOST_MATCHES }, signal);
  return listMatches(matches, lexicon);
}

async function matchPattern({ text, lexicon, signal }: Question): Promise<Answer | undefined> {
  const tiles = readPattern(text, tileSetOf(lexicon));
  if (!tiles) return undefined;
  const matches = await searchEngine.ask('matchPattern', { lexicon, tiles, most: MOST_MATCHES }, signal);
  return listMatches(matches, lexicon);
}

async function findHooks({ text, lexicon, signal }: Question): Promise<Answer | undefined> {
  const set = tileSetOf(lexicon);
  const [tiles, ...others] = readWords(text, set);
  if (!tiles) return undefined;
  if (others.length > 0) throw new Error(msg('Type one word at a time.'));
  const { isListed, front, back } = await searchEngine.ask('findHooks', { lexicon, tiles }, signal);
  const renderSide = (heading: string, words: string[]): unknown =>
    html`<section><h3>${heading}</h3>${words.length > 0 ? renderWords(words, lexicon) : html`<p>${msg('No word fits.')}</p>`}</section>`;
  return {
    summary: () => html`<p>${describeListing(set.spell(tiles), isListed)}</p>`,
    details: () => [
      renderSide(msg('With a tile in front'), front),
      renderSide(msg('With a tile at the end'), back),
    ],
  };
}

async function listShortWords({ lexicon, signal }: Question): Promise<Answer> {
  const ofLength = (length: number): Promise<Matches> =>
    searchEngine.ask('matchPattern', { lexicon, tiles: BLANK.repeat(length), most: MOST_MATCHES }, signal);
  const [twos, threes] = await Promise.all([ofLength(2), ofLength(3)]);
  return listMatches(
    { groups: [...twos.groups, ...threes.groups], count: twos.count + threes.count },
    lexicon,
  );
}

export type ToolName = 'judge' | 'define' | 'anagrams' | 'patterns' | 'hooks' | 'short';

export function describeTools(): Record<ToolName, Tool> {
  return {
    judge: {
      name: msg('Judge', { desc: 'The part of the word tool that says whether a play stands.' }),
      field: {
        label: msg('All the words of the play'),
        help: msg('The judge never says which word failed.'),
      },
      answer: judge,
    },
    define: {
      name: msg('Define', { desc: 'The part of the word tool that says what a word means.' }),
      field: { label: msg('Word'), help: msg('You can also tap a played word on any board.') },
      answer: defineWords,
    },
    anagrams: {
      name: msg('Anagrams'),
      field: {
        label: msg('Tiles', { id: 'lookup-tiles', desc: 'The tiles to make anagrams of.' }),
        help: msg('Type ? for a blank, as in RETAIN?'),
      },
      answer: findAnagrams,
    },
    patterns: {
      name: msg('Patterns'),
      field: { label: msg('Pattern'), help: msg('? is any one tile and * is any number, as in ?Z*') },
      answer: matchPattern,
    },
    hooks: {
      name: msg('Hooks', { desc: 'Single tiles that extend a word.' }),
      field: { label: msg('Word'), help: msg('A hook is one tile that turns it into another word.') },
      answer: findHooks,
    },
    short: { name: msg('Short words'), answer: listShortWords },
  };
}
