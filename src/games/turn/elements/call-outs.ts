// The words that spring up over the board for a long run, a long cascade or a new best score.
import type { FeedbackPhraseKey, FeedbackSay } from '../view/feedback-english.ts';
import type { FeedbackEvent } from './sounds.ts';

/** The waves at which a cascade is called out, each more loudly than the one before. */
const CASCADES = new Map<number, CallOut>([
  [4, { phrase: 'longCascade', level: 1 }],
  [7, { phrase: 'greatCascade', level: 2 }],
  [10, { phrase: 'hugeCascade', level: 3 }],
]);

export interface CallOut {
  phrase: FeedbackPhraseKey;
  /** From 1 to 3. A call-out gives way only to one that is at least as loud. */
  level: number;
}

function callOutForRun(length: number, isJourney: boolean): CallOut | undefined {
  if (length >= 5) return { phrase: 'runOfFive', level: 2 };
  return length === 4 ? { phrase: isJourney ? 'volley' : 'runOfFour', level: 1 } : undefined;
}

export function callOutFor(event: FeedbackEvent, isJourney = false): CallOut | undefined {
  if (event.type === 'best') return { phrase: 'newBest', level: 3 };
  if (event.type !== 'clear') return undefined;
  const cascade = CASCADES.get(event.wave);
  const run = callOutForRun(event.run, isJourney);
  return run && run.level > (cascade?.level ?? 0) ? run : cascade;
}

/** It is added by hand, since updating the board in a cascade would label every cell again. */
export function showCallOut(root: ParentNode, say: FeedbackSay, { phrase, level }: CallOut): void {
  const place = root.querySelector('.call-outs');
  const shown = place?.querySelector('p');
  if (!place || Number(shown?.dataset.level) > level) return;
  const line = Object.assign(document.createElement('p'), { textContent: say(phrase), part: 'call-out' });
  line.dataset.level = String(level);
  line.addEventListener('animationend', () => line.remove());
  place.replaceChildren(line);
}
