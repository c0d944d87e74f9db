import { html } from 'lit';
import type { Services } from '../../../app/app.ts';
import { counted, formatNumber } from '../../../app/kit/format.ts';
import type { State } from '../rules/index.ts';
import { hasFixedBoard, isWon } from '../rules/modes.ts';
import { searchEngine, type Trace } from '../workshop.ts';
import { type Companion, type Notes, whenFound } from './mode-controller.ts';
import { race } from './side-games.ts';

function describeGap(lead: number, [ahead, behind, level]: [string, string, string]): string {
  if (lead === 0) return level;
  return `${lead > 0 ? ahead : behind} by ${formatNumber(Math.abs(lead))}`;
}

/** Runs another game's score beside the player's, turn for turn. */
export class RaceCompanion implements Companion {
  readonly #services: Services;
  #rival?: Trace;

  constructor(services: Services, record: string, signal: AbortSignal) {
    this.#services = services;
    whenFound(searchEngine.ask('trace', record, signal), (trace) => {
      this.#rival = trace;
      services.refresh();
    });
  }

  notes(): Notes {
    const { state } = this.#services.session.board;
    const rival = this.#rival;
    if (!state || !rival) return {};
    if (state.mode === 'puzzle') return this.#puzzleNotes(state, rival.state);

    const final = rival.state.score;
    if (state.over) {
      const result = describeGap(state.score - final, ['You won', 'Your rival won', 'A draw']);
      // Play again deals a new board, unless the mode has but one.
      const lead = hasFixedBoard(state.mode)
        ? undefined
        : { label: 'Race again', run: () => race(this.#services, rival) };
      return {
        rival: final,
        lead,
        verdict: html`<p class=${state.score > final ? 'cheer' : ''}>${result}</p>`,
      };
    }
    const score = rival.scores[state.turns] ?? final;
    const gap = state.turns > 0 ? `${describeGap(state.score - score, ['Ahead', 'Behind', 'Tied'])}. ` : '';
    return { rival: score, line: `${gap}The score to beat is ${formatNumber(final)}.` };
  }

  #puzzleNotes(state: State, rival: State): Notes {
    const result = isWon(rival)
      ? `Your rival took ${counted(rival.turns, 'turn')}.`
      : 'Your rival did not solve it.';
    return { verdict: html`<p>${result}</p>`, ...(state.turns === 0 && { line: result }) };
  }
}
