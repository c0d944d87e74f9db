// Asks before a hint, an undo or a restart costs the player a best score, a star or an unassisted Daily.

import { askBeforeAssisting, type Cost, describeLostBest } from '../../../app/kit/assist-question.ts';
import { formatNumber } from '../../../app/kit/format.ts';
import { loadSaves } from '../../../app/storage/all-saves.ts';
import type { Save } from '../../../app/storage/save.ts';
import { msg, str } from '../../../app/text.ts';
import { canEarnAllStars } from '../rules/journey/stage.ts';
import { GAME } from '../rules/modes.ts';
import { isFirstTry } from './daily/results.ts';
import type { TurnApp } from './turn-app.ts';

export type CostlyCommand = 'hint' | 'undo' | 'restart';

const LOST_STAR: Cost = (command) =>
  command === 'hint'
    ? msg('A hint limits this try to two stars. You can still earn three without it.')
    : msg('An undo limits this try to two stars. You can still earn three without it.');

const ASSISTED_DAILY: Cost = (command) =>
  ({
    hint: msg('A hint marks your result for the day as assisted.'),
    undo: msg('An undo marks your result for the day as assisted.'),
    restart: msg('A second try marks your result for the day as assisted.'),
  })[command];

function describeLostRecord(score: string): Cost {
  return (command) =>
    command === 'hint'
      ? msg(str`A hint marks this game as assisted, so ${score} would no longer be your best score.`)
      : msg(str`An undo marks this game as assisted, so ${score} would no longer be your best score.`);
}

/** What a command would cost. It is undefined if that is too little to ask about. */
async function findCost({ app, session }: TurnApp, save: Save): Promise<Cost | undefined> {
  const stage = session.board.state?.stage;
  if (stage) {
    const canEarnAll = canEarnAllStars(stage, save.turns);
    return canEarnAll ? LOST_STAR : undefined;
  }
  if (save.mode === 'daily') {
    const counts = isFirstTry(save, await loadSaves(app, GAME));
    return counts ? ASSISTED_DAILY : undefined;
  }
  if (session.best > 0 && save.score > session.best) return describeLostRecord(formatNumber(save.score));
  return describeLostBest(save.turns);
}

/** Runs a command that the player asked for in `save`, unless they think better of its cost. */
export async function runAfterWarning(turn: TurnApp, save: Save, command: CostlyCommand): Promise<void> {
  const { board, autosave } = turn.session;
  const cost = await findCost(turn, save);
  if (cost) {
    const wasClockRunning = await board.pause();
    const isAgreed = await askBeforeAssisting(turn.app, command, cost);
    if (wasClockRunning) await board.resume();
    if (!isAgreed) return;
  }
  // Another tab's game may have taken its place meanwhile.
  if (autosave.current?.began === save.began) await board[command]();
}
