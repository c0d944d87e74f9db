// Game files in GCG. See docs/reference/words-formats.md.

import { type CodedMessage, causeOf, coded, codedError, englishOf } from '../../../../core/coded-message.ts';
import { quote } from '../../../../core/error-messages.ts';
import { emptyRecord, formatRecord, MAX_RECORD_BYTES } from '../../../../core/record.ts';
import { candidatesIn, givenSet } from '../file-set.ts';
import { movesOf } from '../imported-game.ts';
import { playerNames } from '../players.ts';
import { readEncoded } from '../read-encoded.ts';
import { replay, type WordsRecord } from '../rules.ts';
import { setupOfGcg } from '../setup.ts';
import { checkState, GAME, type GcgDetails, rulesVersionOf, type State } from '../state.ts';
import { atLine, MAX_FILE_BYTES } from '../text-lines.ts';
import { type HasTiles, type TileSet, tileSetOf } from '../tile-sets/index.ts';
import { formatExport, type GcgFile, tooLargeError } from './file.ts';
import { parseInItsSet } from './find-set.ts';
import { checkBoardSize, findOtherRules, headersNaming, ruleHeadersIn } from './rule-headers.ts';

/** Leaves room for what a record may gain later, such as a word list's name. */
const ROOM_IN_RECORD = MAX_RECORD_BYTES - 1000;

export interface ImportedGame {
  /** The name of the tile set that it was read in, or that set's table. */
  tiles: string;
  /** In the file's order, with their last recorded totals. */
  players: { name: string; score: number }[];
  /** What looks wrong in the file, though it was kept. Each names its line. */
  warnings: string[];
  /** The whole game, at its last move. */
  record: WordsRecord;
}

function recordOf(gcg: GcgFile): WordsRecord {
  const setup = setupOfGcg(gcg);
  return { ...emptyRecord(GAME, rulesVersionOf(setup), setup), moves: movesOf(gcg.turns) };
}

const bytesOf = (record: WordsRecord): number => new TextEncoder().encode(formatRecord(record)).length;

function shorten(text: string, share: number): string {
  const kept = text
    .slice(0, text.length * share)
    .replace(/\p{Cs}$/u, '')
    .trimEnd();
  return kept && `${kept}…`;
}

/** JSON and UTF-8 take more room than a file did, so one that is nearly all notes may have to lose their ends. */
function fitRecord(gcg: GcgFile, warnings: CodedMessage[]): WordsRecord {
  let record = recordOf(gcg);
  let share = 1;
  for (let bytes = bytesOf(record); bytes > ROOM_IN_RECORD; bytes = bytesOf(record)) {
    share *= (0.98 * ROOM_IN_RECORD) / bytes;
    const turns = gcg.turns.map((turn) => ({ ...turn, note: shorten(turn.note ?? '', share) }));
    record = recordOf({ ...gcg, turns, headers: shorten(gcg.headers, share) });
  }
  if (share < 1)
    warnings.push(
      coded('gcg-notes-shortened', 'The notes were shortened, so that the game can be saved in 1 MB.'),
    );
  return record;
}

export interface ImportedText {
  record: WordsRecord;
  state: State;
  warnings: CodedMessage[];
  /** Those of the warnings that say it is not our game. */
  otherRules: CodedMessage[];
  /** Whether its tile set was worked out from its tiles. */
  isGuessed: boolean;
}

/** Throws an Error naming the line and the cause. */
export function importGcg(text: string, given?: TileSet): ImportedText {
  const headers = ruleHeadersIn(text);
  checkBoardSize(headers);
  const otherRules = findOtherRules(headers).map(({ number, warning }) => atLine(number, warning));
  try {
    const { gcg, warnings, isGuessed } = parseInItsSet(text, given);
    const record = fitRecord({ ...gcg, headers: headersNaming(tileSetOf(gcg), gcg.headers) }, warnings);
    return { record, state: replay(record), warnings: [...otherRules, ...warnings], otherRules, isGuessed };
  } catch (error) {
    // Rules that we do not have are the likely cause of whatever else is wrong, so they are named with it.
    const [rule] = otherRules;
    if (!rule || candidatesIn(error).length > 0) throw error;
    throw codedError('gcg-refused-with-rule', '{rule} {cause}', { rule, cause: causeOf(error) });
  }
}

/** Reads a file's bytes, in the set `tiles` if that is given. Throws an Error naming the line and the cause. */
export function parseGcg(file: Uint8Array, options?: HasTiles): ImportedGame {
  if (!ArrayBuffer.isView(file))
    throw new Error(`parseGcg takes a file's bytes in a Uint8Array, not ${quote(file)}.`);
  if (file.byteLength > MAX_FILE_BYTES) throw tooLargeError();
  const given = givenSet(options);
  const { record, state, warnings } = readEncoded(file, (text) => importGcg(text, given));
  const players = state.players.map(({ name = '' }, seat) => ({ name, score: state.scores[seat] ?? 0 }));
  return { tiles: tileSetOf(state).id, players, warnings: warnings.map(englishOf), record };
}

function detailsOf({ racks, toPlay, over }: State, names: string[]): GcgDetails {
  return {
    nicks: names.map((name) => name.replace(/[^\p{L}\p{N}]+/gu, '_')),
    headers: '',
    lastRacks: racks.map((rack, seat) => (over || seat === toPlay ? rack : '')),
  };
}

/** The game so far, as the text of a file. It shows what each player held at each turn. */
export function formatGcg(state: State): string {
  checkState(state);
  const { players, tiles, layout, rackSize, opening, log, source, over } = state;
  const names = playerNames(players);
  const own = detailsOf(state, names);
  return formatExport({
    ...own,
    ...source,
    ...(!over && { lastRacks: own.lastRacks }),
    names,
    tiles,
    layout,
    rackSize: rackSize === 8 ? 8 : 7,
    opening,
    turns: log,
  });
}
