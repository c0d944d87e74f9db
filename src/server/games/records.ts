// Deals, loads and plays games' records. A seed's streams have only 32 bits and could be guessed, so every shuffle
// comes from node:crypto.
import { randomInt } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import { playRecorded } from '../../core/replay.ts';
import type { Outcome, Refused } from '../../core/rules.ts';
import {
  addMove,
  apply,
  createRecord,
  formatRecord,
  type Lexicon,
  parseRecord,
  type SetupInput,
  type State,
  start,
  type Turn,
  type WordsRecord,
} from '../../games/words/rules/index.ts';
import { ACCEPT, CHALLENGE, tilesExchanged } from '../../games/words/rules/parse-move.ts';
import { rules } from '../../games/words/rules/rules.ts';
import { type TileSet, tileSetOf } from '../../games/words/rules/tile-sets/index.ts';
import { newId } from '../secrets.ts';

/** Where a record's moves lead. */
interface Progress {
  state: State;
  /** For each turn, who moved, and the move as a player writes it: without a verdict or overtime. */
  made: readonly { seat: number; move: string }[];
}

/** A record, with its stored text and what it replays to. */
export interface LoadedGame extends Progress {
  text: string;
  record: WordsRecord;
}

/** A cache, by game. An entry is used only if it has the stored text, so another instance's move cannot make it stale. */
const recent = new LRUCache<string, LoadedGame>({ max: 6000 });

function cache(id: string, record: WordsRecord, progress: Progress, text = formatRecord(record)): LoadedGame {
  const loaded = { state: progress.state, made: progress.made, text, record };
  recent.set(id, loaded);
  return loaded;
}

export const cachedListId = (id: string): string | undefined => recent.get(id)?.state.lexicon;

/** A place for each of `count` tiles that go one by one into a bag of `size`. */
function randomPlaces(size: number, count: number): number[] {
  return Array.from({ length: count }, (_, index) => randomInt(size + index + 1));
}

function shuffledBag(set: TileSet): string {
  const bag: string[] = [];
  for (const tile of set.all) bag.splice(randomInt(bag.length + 1), 0, tile);
  return set.format(bag.join(''));
}

function advance(before: Progress, { state, move }: { state: State; move: string }): Progress {
  const line = state.log[before.state.log.length];
  const answer = [CHALLENGE, ACCEPT].find((word) => move.startsWith(word));
  const made =
    line && !answer
      ? { seat: line.seat, move: line.move }
      : { seat: before.state.toPlay, move: answer ?? move };
  return { state, made: [...before.made, made] };
}

/** Plays those of a record's moves that `from` lacks. */
function playOn(record: WordsRecord, from: Progress = { state: start(record.setup), made: [] }): Progress {
  let progress = from;
  for (const move of record.moves.slice(from.made.length))
    progress = advance(progress, playRecorded(rules, progress.state, move, progress.made.length));
  return progress;
}

export function deal(id: string, setup: SetupInput): LoadedGame {
  const record = createRecord({ ...setup, seed: newId(), bag: shuffledBag(tileSetOf(setup)) });
  return cache(id, record, playOn(record));
}

export function openRecord(id: string, text: string): LoadedGame {
  const known = recent.get(id);
  if (known?.text === text) return known;
  const record = parseRecord(text);
  // Where another instance has added moves to a known game, only those are played.
  const continues =
    known && formatRecord({ ...record, moves: record.moves.slice(0, known.made.length) }) === known.text;
  return cache(id, record, playOn(record, continues ? known : undefined), text);
}

/** Where in the bag the tiles go that a move gives back: those of an exchange, or those drawn after a withdrawn play. */
function placesOfReturns(
  before: State,
  { state, events: [line] }: { state: State; events: readonly Turn[] },
): number[] {
  const size = before.bag.length;
  if (line?.type === 'withdrawn') return randomPlaces(size, state.bag.length - size);
  const count = line?.type === 'exchange' ? tilesExchanged(line.move, tileSetOf(state)).length : 0;
  return randomPlaces(size - count, count);
}

/** Plays a move, or says why the rules refuse it. */
export function play(id: string, before: LoadedGame, move: string, lexicon?: Lexicon): LoadedGame | Refused {
  const { record, state } = before;
  let outcome: Outcome<State, Turn> = apply(state, move, lexicon);
  let { setup } = record;
  const returns = outcome.ok ? placesOfReturns(state, outcome) : [];
  if (returns.length > 0) {
    outcome = apply({ ...state, returns }, move, lexicon);
    setup = { ...setup, returns: [...(setup.returns ?? []), ...returns] };
  }
  return outcome.ok
    ? cache(id, addMove({ ...record, setup }, outcome.move), advance(before, outcome))
    : outcome;
}
