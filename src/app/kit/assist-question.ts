// The question that comes before a command which would mark a game as assisted, in the same words for every game.

import { readItem, writeItem } from '../../ui/web-storage.ts';
import type { App } from '../app.ts';
import { msg } from '../text.ts';
import { ask } from './question-sheet.ts';

type Command = 'hint' | 'undo' | 'restart';

/** Says in whole sentences what a command would cost the player. */
export type Cost = (command: Command) => string;

function wordingOf(command: Command): { heading: string; yes: string } {
  return {
    hint: { heading: msg('Take a hint?'), yes: msg('Show a hint') },
    undo: { heading: msg('Undo your move?'), yes: msg('Undo it') },
    restart: { heading: msg('Restart this Daily?'), yes: msg('Restart it') },
  }[command];
}

/** Set once the player has agreed to lose a best score, and so knows the rule. */
const ACCEPTED_KEY = 'accepted-help';
/** From this turn on, a game is too much work to lose to a stray press, whatever its score. */
const LONG_GAME_TURNS = 10;

const LOST_BEST: Cost = (command) =>
  command === 'hint'
    ? msg('A hint marks this game as assisted, so it would set no best score.')
    : msg('An undo marks this game as assisted, so it would set no best score.');

/** The cost of help in a game that could set a best score. It is undefined if that is too little to ask about. */
export function describeLostBest(turns: number): Cost | undefined {
  return turns >= LONG_GAME_TURNS || !readItem('localStorage', ACCEPTED_KEY) ? LOST_BEST : undefined;
}

/** Resolves to whether the player agreed. */
export async function askBeforeAssisting(app: App, command: Command, cost: Cost): Promise<boolean> {
  const isAgreed = await ask(app, {
    ...wordingOf(command),
    text: cost(command),
    no: msg('Keep playing'),
    prefersNo: true,
  });
  if (isAgreed && cost === LOST_BEST) writeItem('localStorage', ACCEPTED_KEY, 'yes');
  return isAgreed;
}
