// The rules as the server plays them. A seed's streams have only 32 bits, so nothing is left to the seed.
import { randomInt } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import type { Outcome } from '../../core/rules.ts';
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
import { TILE_SET } from '../../games/words/rules/tiles.ts';
import { newId } from '../secrets.ts';

/** A record, as it is stored and as it is played. */
export interface Dealt {
  text: string;
  record: WordsRecord;
  state: State;
}

/** By game. One is used only if it has the stored text, so another instance's move cannot make it stale. */
const recent = new LRUCache<string, Dealt>({ max: 2500 });

function keep(id: string, record: WordsRecord, state: State, text = formatRecord(record)): Dealt {
  const dealt = { text, record, state };
  recent.set(id, dealt);
  return dealt;
}

/** A place for each of `count` tiles that go one by one into a bag of `size`. */
function randomPlaces(size: number, count: number): number[] {
  return Array.from({ length: count }, (_, index) => randomInt(size + index + 1));
}

function shuffledBag(): string {
  const bag: string[] = [];
  for (const tile of TILE_SET) bag.splice(randomInt(bag.length + 1), 0, tile);
  return bag.join('');
}

export function deal(id: string, setup: SetupInput): Dealt {
  const record = createRecord({ ...setup, seed: newId(), bag: shuffledBag() });
  return keep(id, record, replay(record));
}

/** Where another instance has added one move to a known game, only that is played. */
function playOn(known: Dealt, record: WordsRecord): State | undefined {
  const move = record.moves.at(-1);
  if (move === undefined || formatRecord(addMove(known.record, move)) !== formatRecord(record))
    return undefined;
  const outcome = apply(known.state, move);
  return outcome.ok ? outcome.state : undefined;
}

export function openRecord(id: string, text: string): Dealt {
  const known = recent.get(id);
  if (known?.text === text) return known;
  const record = parseRecord(text);
  return keep(id, record, (known && playOn(known, record)) ?? replay(record), text);
}

/** Plays a move, or says why the rules refuse it. */
export function play(
  id: string,
  { record, state }: Dealt,
  move: string,
  lexicon?: Lexicon,
): Dealt | { reason: string } {
  let outcome: Outcome<State, Turn> = apply(state, move, lexicon);
  let { setup } = record;
  if (outcome.ok && outcome.events[0]?.type === 'exchange') {
    const count = outcome.move.length - 1;
    const returns = randomPlaces(state.bag.length - count, count);
    outcome = apply({ ...state, returns }, move);
    setup = { ...setup, returns: [...(setup.returns ?? []), ...returns] };
  }
  return outcome.ok ? keep(id, addMove({ ...record, setup }, outcome.move), outcome.state) : outcome;
}
