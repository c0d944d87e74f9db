// The question that comes before a command which would mark a game as assisted, in the same words for every game.

import { readItem, writeItem } from '../../ui/web-storage.ts';
import type { App } from '../app.ts';
import { ask } from './question-sheet.ts';

const WORDING = {
  hint: { heading: 'Take a hint?', yes: 'Show a hint', subject: 'A hint' },
  undo: { heading: 'Undo your move?', yes: 'Undo it', subject: 'An undo' },
  restart: { heading: 'Restart this Daily?', yes: 'Restart it', subject: 'A second try' },
};

/** Set once the player has agreed to lose a best score, and so knows the rule. */
const ACCEPTED_KEY = 'accepted-help';
/** From this turn on, a game is too much work to lose to a stray press, whatever its score. */
const LONG_GAME_TURNS = 10;
const LOST_BEST = 'marks this game as assisted, so it would set no best score.';

/** The cost of help in a game that could set a best score. It is undefined if that is too little to ask about. */
export function describeLostBest(turns: number): string | undefined {
  return turns >= LONG_GAME_TURNS || !readItem('localStorage', ACCEPTED_KEY) ? LOST_BEST : undefined;
}

/** `cost` follows a subject such as "A hint". Resolves to whether the player agreed. */
export async function askBeforeAssisting(
  app: App,
  command: keyof typeof WORDING,
  cost: string,
): Promise<boolean> {
  const { heading, yes, subject } = WORDING[command];
  const isAgreed = await ask(app, {
    heading,
    text: `${subject} ${cost}`,
    yes,
    no: 'Keep playing',
    prefersNo: true,
  });
  if (isAgreed && cost === LOST_BEST) writeItem('localStorage', ACCEPTED_KEY, 'yes');
  return isAgreed;
}
