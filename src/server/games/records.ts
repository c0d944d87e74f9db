// Deals, loads and plays games' records. A seed's streams have only 32 bits and could be guessed, so every shuffle
// comes from node:crypto.
import { randomInt } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import type { Outcome, Refused } from '../../core/rules.ts';
import {
  addMove,
  apply,
  createRecord,
  formatRecord,
  type Lexicon,
  parseRecord,
  replay,
  type SetupInput,
  type State,
  type Turn,
  type WordsRecord,
} from '../../games/words/rules/index.ts';
import { tilesExchanged } from '../../games/words/rules/parse-move.ts';
import { type TileSet, tileSetOf } from '../../games/words/rules/tile-sets/index.ts';
import { newId } from '../secrets.ts';

/** A record, with its stored text and the state that it replays to. */
export interface LoadedGame {
  text: string;
  record: WordsRecord;
  state: State;
}

/** A cache, by game. An entry is used only if it has the stored text, so another instance's move cannot make it stale. */
const recent = new LRUCache<string, LoadedGame>({ max: 2500 });

function cache(id: string, record: WordsRecord, state: State, text = formatRecord(record)): LoadedGame {
  const loaded = { text, record, state };
  recent.set(id, loaded);
  return loaded;
}

/** A place for each of `count` tiles that go one by one into a bag of `size`. */
function randomPlaces(size: number, count: number): number[] {
  return Array.from({ length: count }, (_, index) => randomInt(size + index + 1));
}

function shuffledBag(set: TileSet): string {
  const bag: string[] = [];
  for (const tile of set.all) bag.splice(randomInt(bag.length + 1), 0, tile);
  return set.format(bag.join(''));
}

export function deal(id: string, setup: SetupInput): LoadedGame {
  const record = createRecord({ ...setup, seed: newId(), bag: shuffledBag(tileSetOf(setup)) });
  return cache(id, record, replay(record));
}

/** Where another instance has added one move to a known game, only that is played. */
function playOn(known: LoadedGame, record: WordsRecord): State | undefined {
  const move = record.moves.at(-1);
  if (move === undefined || formatRecord(addMove(known.record, move)) !== formatRecord(record))
    return undefined;
  const outcome = apply(known.state, move);
  return outcome.ok ? outcome.state : undefined;
}

export function openRecord(id: string, text: string): LoadedGame {
  const known = recent.get(id);
  if (known?.text === text) return known;
  const record = parseRecord(text);
  return cache(id, record, (known && playOn(known, record)) ?? replay(record), text);
}

/** Plays a move, or says why the rules refuse it. */
export function play(
  id: string,
  { record, state }: LoadedGame,
  move: string,
  lexicon?: Lexicon,
): LoadedGame | Refused {
  let outcome: Outcome<State, Turn> = apply(state, move, lexicon);
  let { setup } = record;
  if (outcome.ok && outcome.events[0]?.type === 'exchange') {
    const count = tilesExchanged(outcome.move, tileSetOf(state)).length;
    const returns = randomPlaces(state.bag.length - count, count);
    outcome = apply({ ...state, returns }, move);
    setup = { ...setup, returns: [...(setup.returns ?? []), ...returns] };
  }
  return outcome.ok ? cache(id, addMove({ ...record, setup }, outcome.move), outcome.state) : outcome;
}
