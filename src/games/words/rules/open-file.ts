// From the bytes that a player chose or pasted to a game to review, or a position to study.
import { type CodedMessage, codedError, errorFrom } from '../../../core/coded-message.ts';
import { formatCgp, looksLikeCgp, readCgp, remarksOfCgp, setsFittingCgp } from './cgp.ts';
import { givenSet } from './file-set.ts';
import { type ImportedText, importGcg } from './gcg/index.ts';
import { ruleHeadersIn, wordListNamedIn } from './gcg/rule-headers.ts';
import { readEncoded } from './read-encoded.ts';
import { createRecord, replay } from './rules.ts';
import type { HasTiles, TileSet } from './tile-sets/index.ts';

/** If its record has no moves, it is a position. */
export interface OpenedFile extends ImportedText {
  format: 'gcg' | 'cgp';
  /** The name of the word list that it was played with, such as `CSW24`. */
  wordList?: string;
  /** What the analysis of the position does differently from the program that wrote it. */
  caveats: CodedMessage[];
}

/** The seed is fixed, so that a position is always studied alike. */
function studyOf(cgp: string, tiles?: string): Pick<OpenedFile, 'record' | 'state'> {
  try {
    const record = createRecord({ seed: 'study', cgp, tiles });
    return { record, state: replay(record) };
  } catch (error) {
    // The player gave a position, and does not know of the setup field that it is passed in.
    const { code, values } = Object(error);
    throw code === 'field-refused' ? errorFrom(values.cause) : error;
  }
}

function openPosition(text: string, given?: TileSet): OpenedFile {
  const { tiles } = readCgp(text, given);
  const isGuessed = !given && setsFittingCgp(text).length > 0;
  return {
    format: 'cgp',
    ...studyOf(text, tiles),
    ...remarksOfCgp(text),
    warnings: [],
    otherRules: [],
    isGuessed,
  };
}

function openGame(text: string, given?: TileSet): OpenedFile {
  const game = importGcg(text, given);
  // A file with a rack but no turn is only a position.
  const position = game.record.moves.length === 0 && studyOf(formatCgp(game.state));
  return { format: 'gcg', ...game, ...position, wordList: wordListNamedIn(ruleHeadersIn(text)), caveats: [] };
}

/** Reads it in the set `tiles`, if that is given. Throws an Error naming the cause. */
export function openFile(bytes: Uint8Array, options?: HasTiles): OpenedFile {
  const given = givenSet(options);
  return readEncoded(bytes, (text) => {
    if (!text.trim()) throw codedError('nothing-to-open', 'There is nothing to open: it is empty.');
    return looksLikeCgp(text) ? openPosition(text, given) : openGame(text, given);
  });
}
