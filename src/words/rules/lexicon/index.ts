export { buildLexicon } from './build.ts';
export { hasWord, type Lexicon, listWords } from './graph.ts';
export { parseWordList, type WordList } from './parse-list.ts';
