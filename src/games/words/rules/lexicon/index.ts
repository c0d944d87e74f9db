export { buildLexicon } from './build.ts';
export { hasWord, isLexicon, type Lexicon, listWords } from './graph.ts';
export { parseWordList } from './parse-list.ts';
