export { buildLexicon } from './build.ts';
export { hasWord, type Lexicon } from './graph.ts';
