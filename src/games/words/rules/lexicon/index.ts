export { buildLexicon } from './build.ts';
export { hasWord, isLexicon, type Lexicon, listWords } from './graph.ts';
export { parseWordList, type WordList } from './parse-list.ts';
