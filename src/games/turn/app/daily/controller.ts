import { Task } from '@lit/task';
import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { AppElement } from '../../../../app/element.ts';
import { formatNumber } from '../../../../app/kit/format.ts';
import { SearchTask } from '../../../../app/kit/tasks.ts';
import { loadSaves } from '../../../../app/storage/all-saves.ts';
import type { Save } from '../../../../app/storage/save.ts';
import { msg, plural, str } from '../../../../app/text.ts';
import { today } from '../../../../ui/today.ts';
import { renderMedal } from '../../elements/medal.ts';
import { matchingMoves } from '../../rules/index.ts';
import type { Medal, MedalScores } from '../../rules/medals.ts';
import { medalFor, nextMedal } from '../../rules/medals.ts';
import { DAILY_TURNS, GAME } from '../../rules/modes.ts';
import type { ModeAdditions, ModeController } from '../mode-additions.ts';
import type { TurnApp } from '../turn-app.ts';
import { dateOfSetup } from './dates.ts';
import { loadMedalScores } from './medals.ts';
import { playDailyPuzzle } from './puzzle.ts';
import { type DailyResult, type DailyResults, dailyResults, playDaily, streakOf } from './results.ts';
import { shareResult } from './share-result.ts';

/** In a player's first Daily, the coach has the line under the board for this long, to teach the rules. */
const COACHED_TURNS = 5;

function describeNext(score: number, scores: MedalScores): string {
  const next = nextMedal(score, scores);
  if (!next) return '';
  const needed = formatNumber(scores[next]);
  return {
    bronze: msg(str`Bronze is at ${needed}.`),
    silver: msg(str`Silver is at ${needed}.`),
    gold: msg(str`Gold is at ${needed}.`),
  }[next];
}

function describePassed(medal: Medal): string {
  return { bronze: msg('Bronze!'), silver: msg('Silver!'), gold: msg('Gold!') }[medal];
}

function describeAward(medal: Medal, isPractice: boolean): string {
  const awards = isPractice
    ? { bronze: msg('Bronze in practice'), silver: msg('Silver in practice'), gold: msg('Gold in practice') }
    : { bronze: msg('Bronze medal!'), silver: msg('Silver medal!'), gold: msg('Gold medal!') };
  return awards[medal];
}

/** What a finish means beside its date's result: the streak if it is that result, and otherwise the score that counts. */
function describeStanding(result: DailyResult, isResult: boolean, streak: number): string | undefined {
  const score = formatNumber(result.save.score);
  if (!isResult) return msg(str`Your first finish counts: ${score}`);
  return result.onTheDay && streak > 0 ? msg(str`Streak ${streak}`) : undefined;
}

/** The medal so far, and the next. Each new medal is a new element, so that its animation marks the moment. */
function renderProgress(score: number, scores: MedalScores): TemplateResult {
  const medal = medalFor(score, scores);
  const earned = medal
    ? keyed(medal, html`<b>${renderMedal(medal, 'shining')} ${describePassed(medal)}</b>`)
    : renderMedal('bronze', 'ahead');
  return html`<span class="medal-line" role="status">${earned} ${describeNext(score, scores)}</span>`;
}

function renderAward(score: number, scores: MedalScores, isPractice: boolean): TemplateResult {
  const medal = medalFor(score, scores);
  const needed = formatNumber(scores.bronze);
  const words = medal
    ? html`<span class="success">${describeAward(medal, isPractice)}</span>
        ${describeNext(score, scores)}`
    : msg(str`Bronze needed ${needed}.`);
  return html`<div class="award">${renderMedal(medal ?? 'bronze', medal ? 'shining' : 'ahead')}<p>${words}</p></div>`;
}

/** A Daily's medals, and what its result means for the streak. */
export class DailyController implements ModeController {
  readonly #medalScores: SearchTask<[began?: number], MedalScores | undefined>;
  readonly #results: Task<[began?: number, over?: boolean], DailyResults | undefined>;

  constructor(
    private readonly turn: TurnApp,
    screen: AppElement,
  ) {
    const { board } = turn.session;
    this.#medalScores = new SearchTask(screen, {
      args: () => [this.#save?.began],
      task: (_, { signal }) => this.#save && board.setup && loadMedalScores(board.setup, signal),
    });
    this.#results = new Task(screen, {
      args: () => [this.#save?.began, this.#save?.over],
      task: async () => this.#save && dailyResults(await loadSaves(turn.app, GAME)),
    });
    // The date may have changed while the app was away.
    screen.watch(document, 'visibilitychange');
    // A medal is passed when the score on screen passes it, in the middle of a cascade.
    screen.listen(board, 'turn-tally', () => this.#save && screen.requestUpdate());
  }

  /** The game on the board, if it is a Daily. */
  get #save(): Save | undefined {
    const save = this.turn.session.autosave.current;
    return save?.mode === 'daily' ? save : undefined;
  }

  get #date(): string {
    const { setup } = this.turn.session.board;
    return (setup && dateOfSetup(setup)) ?? '';
  }

  additions(): ModeAdditions {
    const save = this.#save;
    if (!save) return {};
    const scores = this.#medalScores.result;
    const score = this.turn.session.board.tally?.score ?? save.score;
    const target = scores?.[nextMedal(score, scores) ?? 'gold'];
    const results = this.#results.value ?? new Map();
    const practice = { target, verdict: html`<p>${msg('This was practice, and is no Daily result.')}</p>` };
    if (save.side) return practice;
    if (!this.#date) return { ...practice, line: msg('Practice: this link names no day’s board.') };
    if (save.over) return { target, ...this.#ending(save, results, scores) };
    if (save.turns === 0) return { target, line: this.#openingLine(results, scores) };
    const showsMedals = scores && !this.#needsCoach(results, scores);
    return { target, line: showsMedals ? renderProgress(score, scores) : undefined };
  }

  #needsCoach(results: DailyResults, scores: MedalScores): boolean {
    const { state } = this.turn.session.board;
    if (!state || matchingMoves(state).length === 0) return true;
    return results.size === 0 && state.turns <= COACHED_TURNS && state.score < scores.bronze;
  }

  #openingLine(results: DailyResults, scores?: MedalScores): unknown {
    const result = results.get(this.#date);
    if (result) {
      const score = formatNumber(result.save.score);
      return msg(str`Practice. Your result stays ${score}.`);
    }
    const aim = plural(msg('{count} turn to earn a medal. | {count} turns to earn a medal.'), {
      count: DAILY_TURNS,
    });
    return this.#todayButton(results) ?? `${aim} ${scores ? describeNext(0, scores) : ''}`;
  }

  #ending(save: Save, results: DailyResults, scores?: MedalScores): ModeAdditions {
    const date = this.#date;
    const result = results.get(date);
    const streak = streakOf(results, today());
    const isResult = result?.save.began === save.began && result.save.score === save.score;
    const standing = result && describeStanding(result, isResult, streak);
    const award = scores && renderAward(save.score, scores, result !== undefined && !isResult);
    return {
      line: this.#todayButton(results),
      verdict: html`${award}${standing ? html`<p>${standing}</p>` : nothing}`,
      mainButton: result && {
        label: msg('Share result'),
        run: () => shareResult(this.turn.app, results, date),
        replacesShare: true,
      },
      otherButton: result && {
        label: msg('Daily puzzle'),
        run: (click) => playDailyPuzzle(this.turn, date, click),
      },
    };
  }

  #todayButton(results: DailyResults): unknown {
    if (this.#date >= today() || results.has(today())) return undefined;
    return html`<button class="inline" @click=${() => playDaily(this.turn, today())}>${msg('Play today’s Daily')}</button>`;
  }
}
