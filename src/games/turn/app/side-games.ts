// Games played on another game's board. They are kept beside the player's own, and displace none.

import { html } from 'lit';
import type { AppElement } from '../../../app/element.ts';
import { formatNumber } from '../../../app/kit/format.ts';
import { SearchTask } from '../../../app/kit/tasks.ts';
import { msg, plural, str } from '../../../app/text.ts';
import { searchEngine } from '../engine/index.ts';
import { createRecord, formatRecord, type State, type TurnRecord } from '../rules/index.ts';
import { formatLink } from '../rules/link.ts';
import { hasFixedBoard, isWon } from '../rules/modes.ts';
import type { ReplayedGame } from '../search/replayed-game.ts';
import type { ModeAdditions, ModeController } from './mode-additions.ts';
import { SIDE, slotFor } from './save.ts';
import type { TurnApp } from './turn-app.ts';

/** The same board from its start, against the game's score. */
export function race(turn: TurnApp, { record }: ReplayedGame): Promise<void> {
  const rival = formatRecord(record);
  return turn.start({ record: formatRecord(createRecord(record.setup)), side: 'race', rival });
}

/** A board that was shared without a move, such as someone's puzzle. It keeps its link, which resumes it. */
export async function playSharedBoard(turn: TurnApp, record: TurnRecord, signal: AbortSignal): Promise<void> {
  const link = formatLink(record);
  const save = await turn.session.autosave.findLinked(slotFor(SIDE), link);
  if (signal.aborted) return;
  await (save
    ? turn.resume(save)
    : turn.start({ record: formatRecord(createRecord(record.setup)), side: 'race', link }));
}

/** Plays on from one of a game's positions. A Blitz gets the share of its time that was left by the count of moves. */
export function takeOver(
  turn: TurnApp,
  { record, state }: ReplayedGame,
  turns: number,
  rival: string | undefined,
): Promise<void> {
  const clock = Math.round(((record.clock ?? 0) * turns) / Math.max(1, state.turns));
  const position = {
    ...record,
    moves: record.moves.slice(0, turns),
    undone: [],
    assisted: true,
    clock: state.mode === 'blitz' ? clock : undefined,
  };
  return turn.start({ record: formatRecord(position), side: 'takeover', rival });
}

function describeRivalTurns({ turns }: State): string {
  return plural(msg('Your rival took {count} turn. | Your rival took {count} turns.'), { count: turns });
}

function describeLead(lead: number): string {
  const points = formatNumber(Math.abs(lead));
  if (lead === 0) return msg('Tied.');
  return lead > 0 ? msg(str`Ahead by ${points}.`) : msg(str`Behind by ${points}.`);
}

function describeFinish(lead: number): string {
  if (lead === 0) return msg('A draw');
  const forms =
    lead > 0
      ? msg('You won by {count}', { desc: 'Counts points.' })
      : msg('Your rival won by {count}', { desc: 'Counts points.' });
  return plural(forms, { count: Math.abs(lead) });
}

function puzzleAdditions(state: State, rival: State): ModeAdditions {
  const result = isWon(rival) ? describeRivalTurns(rival) : msg('Your rival did not solve it.');
  return { verdict: html`<p>${result}</p>`, ...(state.turns === 0 && { line: result }) };
}

/** A stage is raced in turns. Any win beats a loss. */
function stageAdditions(state: State, rival: State, again: ModeAdditions['mainButton']): ModeAdditions {
  const result = rival.won ? describeRivalTurns(rival) : msg('Your rival did not clear it.');
  if (!state.over) return { line: result };
  const isAhead = state.won && (!rival.won || state.turns < rival.turns);
  const isDraw = state.won && rival.won && state.turns === rival.turns;
  const verdict = isAhead
    ? html`<p class="success">${msg('You won the race')}</p>`
    : html`<p>${isDraw ? `${msg('A draw.')} ${result}` : result}</p>`;
  return { verdict, mainButton: again };
}

/** Runs another game's score beside the player's, turn for turn. */
export class RaceController implements ModeController {
  readonly #rival: SearchTask<[record?: string], ReplayedGame | undefined>;

  constructor(
    private readonly turn: TurnApp,
    screen: AppElement,
  ) {
    this.#rival = new SearchTask(screen, {
      args: () => [turn.session.autosave.current?.rival],
      task: ([record], { signal }) => (record ? searchEngine.ask('replayGame', record, signal) : undefined),
    });
  }

  additions(): ModeAdditions {
    const { state } = this.turn.session.board;
    const rival = this.#rival.result;
    if (!state || !rival) return {};
    if (state.mode === 'puzzle') return puzzleAdditions(state, rival.state);
    const again = { label: msg('Race again'), run: () => race(this.turn, rival) };
    if (state.stage) return stageAdditions(state, rival.state, again);

    const final = rival.state.score;
    if (state.over) {
      const result = describeFinish(state.score - final);
      return {
        rival: final,
        verdict: html`<p class=${state.score > final ? 'success' : ''}>${result}</p>`,
        // Play again deals a new board, unless the mode has only one.
        mainButton: hasFixedBoard(state.mode) ? undefined : again,
      };
    }
    const score = rival.scores[state.turns] ?? final;
    const goal = plural(msg('The score to beat is {count}.', { desc: 'Counts points.' }), { count: final });
    return { rival: score, line: state.turns > 0 ? `${describeLead(state.score - score)} ${goal}` : goal };
  }
}
