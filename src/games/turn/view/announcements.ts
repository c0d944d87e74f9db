// What a screen reader is told of each change.
import { countTiles, freeCells, parseCell } from '../rules/grid.ts';
import { CRATE } from '../rules/journey/stage.ts';
import { isWon, turnLimit } from '../rules/modes.ts';
import type { State, TurnEvent } from '../rules/state.ts';
import { faceOf, isLocked, parseTile } from '../rules/tile.ts';
import { describeTile } from './descriptions.ts';
import type { FeedbackPhraseKey, FeedbackSay } from './feedback-english.ts';
import { describeGoals, describeLamp, describePiece } from './journey/descriptions.ts';

const MODE_NAMES: Record<State['mode'], FeedbackPhraseKey> = {
  levels: 'modeLevels',
  classic: 'modeClassic',
  daily: 'modeDaily',
  blitz: 'modeBlitz',
  puzzle: 'modePuzzle',
  custom: 'modeCustom',
  journey: 'modeJourney',
};

/** A headline, and the reason that the game is over. */
export function endingOf(state: State): [headline: FeedbackPhraseKey, detail?: FeedbackPhraseKey] {
  if (state.mode === 'puzzle') return isWon(state) ? ['solved'] : ['stuck', 'stuckDetail'];
  if (state.won) return ['stageWon'];
  if (state.stage && !state.tiles.every(isLocked)) return ['outOfTurns'];
  if (state.action === 'swap') return ['gameOver', 'noSwap'];
  if (!isWon(state)) return ['gameOver', 'allLocked'];
  if (state.mode === 'daily') return ['dailyDone'];
  return [state.mode === 'blitz' ? 'timeUp' : 'gameOver'];
}

function describeScore(say: FeedbackSay, state: State): string {
  const { mode, over, score, turns } = state;
  const ending = over ? `${say(endingOf(state)[0]).replace(/(?<![.!])$/, '.')} ` : '';
  if (mode === 'puzzle') return ending + say('saidTilesLeft', { count: countTiles(state) });
  if (state.stage) {
    const left = { goals: state.goalsLeft ?? 0, turns: state.stage.turns - turns };
    return state.won ? ending : ending + say('saidStage', left);
  }
  if (over) return ending + say('saidFinalScore', { score });
  const count = turnLimit(state) - turns;
  const left = Number.isFinite(count) ? ` ${say('saidTurnsLeft', { count })}` : '';
  return say('saidScore', { score }) + left;
}

function describeHits(say: FeedbackSay, events: readonly TurnEvent[], before: State): string {
  const flights = events.flatMap((event) => (event.type === 'clear' ? (event.flights ?? []) : []));
  const goals = flights.flatMap(({ path, tile, end, breaks }) => {
    const broken = breaks.map(
      (cell) => `${cell}, ${describePiece(say, before.stage?.pieces[parseCell(before, cell)] ?? CRATE)}`,
    );
    const lamp = { cell: parseCell(before, path.at(-1) ?? ''), face: faceOf(parseTile(tile)) };
    return end === 'lamp' ? [...broken, describeLamp(say, before, lamp)] : broken;
  });
  return goals.length > 0 ? say('saidHit', { goals: [...new Set(goals)].join('; ') }) : say('saidNoHit');
}

/** One short announcement for all that a move did. */
function describeMove(say: FeedbackSay, events: readonly TurnEvent[], before: State, after: State): string {
  const parts: string[] = [];
  const waves = events.filter((event) => event.type === 'clear').length;
  if (waves > 0) {
    const gains = { count: after.cleared - before.cleared, waves, points: after.score - before.score };
    parts.push(say(waves > 1 ? 'saidCascade' : 'saidCleared', gains));
    if (after.stage) parts.push(describeHits(say, events, before));
  }
  for (const event of events) {
    if (event.type === 'turn' && waves === 0)
      parts.push(say('saidMiss', { cell: event.cell, face: describeTile(say, parseTile(event.tile)) }));
    if (event.type === 'gear' && waves === 0)
      parts.push(`${event.cell}, ${describeTile(say, parseTile(event.tile))}.`);
    if (event.type === 'flip') {
      const mirror = describePiece(say, after.stage?.pieces[parseCell(after, event.cell)] ?? '/');
      parts.push(say('saidFlip', { cell: event.cell, mirror }));
    }
    if (event.type === 'lock')
      parts.push(say('saidLocks', { cells: event.cells.join(', '), count: freeCells(after).length }));
    if (event.type === 'level') parts.push(`${say('atLevel', { level: event.level })}.`);
  }
  if (waves > 0 || after.over || after.stage) parts.push(describeScore(say, after));
  return parts.join(' ');
}

/** `texts` are a translation's, which has the names of the built-in stages. */
export function describeChange(
  say: FeedbackSay,
  { cause, step }: { cause: string; step?: { move: string; events: TurnEvent[]; before: State } },
  state: State,
  texts: Readonly<Record<string, string>>,
): string {
  if (!step && state.stage) {
    const name = texts[`stage-named.${state.stage.name}`] ?? state.stage.name;
    return `${name ? `${name}. ` : ''}${describeScore(say, state)} ${describeGoals(say, state, state.stage)}`;
  }
  if (cause === 'restart') return say('saidNewGame');
  if (step && cause !== 'undo') return describeMove(say, step.events, step.before, state);
  const what = step
    ? say('saidUndo', { move: step.move })
    : say('saidLoaded', { mode: say(MODE_NAMES[state.mode]), count: state.turns });
  return `${what} ${describeScore(say, state)}`;
}
