import { formatCell } from '../rules/grid.ts';
import { BLOCKED } from '../rules/layouts.ts';
import { hasWord, type Lexicon } from '../rules/lexicon/index.ts';
import { examinePlay, type Misplay, type Play, type Spaces } from '../rules/play.ts';
import type { Placed } from '../rules/state.ts';
import type { PhraseKey, Saying } from './english.ts';

/** What the tiles laid so far come to. */
export interface Verdict {
  /** Set when they lie as a play must, whatever they spell. */
  play?: Play;
  unlisted: readonly string[];
  /** Why they cannot be played. */
  fault?: Saying;
}

const FAULTS: Record<Misplay['fault'], PhraseKey> = {
  empty: 'faultEmpty',
  taken: 'faultTaken',
  blocked: 'faultBlocked',
  line: 'faultLine',
  gap: 'faultGap',
  start: 'faultStart',
  apart: 'faultApart',
  short: 'faultShort',
};

/** Why a tile cannot be laid on a space that is not free. */
export function refusalAt({ layout }: Spaces, cell: number): Saying {
  return [layout[cell] === BLOCKED ? 'faultBlocked' : 'faultTaken', { cell: formatCell(cell) }];
}

/** Without a lexicon, no word is found wanting. */
export function judge(spaces: Spaces, tiles: readonly Placed[], lexicon: Lexicon | undefined): Verdict {
  const play = examinePlay(spaces, tiles);
  if ('fault' in play) return { unlisted: [], fault: [FAULTS[play.fault], { cell: formatCell(play.cell) }] };
  const words = new Set(play.words.map(({ word }) => word));
  const unlisted = [...words].filter((word) => lexicon && !hasWord(lexicon, word));
  if (unlisted.length === 0) return { play, unlisted };
  return { play, unlisted, fault: ['faultWords', { words: unlisted.join(', '), count: unlisted.length }] };
}
