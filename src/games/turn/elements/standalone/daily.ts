import { html, nothing, type TemplateResult } from 'lit';
import { engine, searchEngine } from '../../engine/index.ts';
import { type Medal, type MedalScores, medalFor, nextMedal } from '../../rules/medals.ts';
import type { Setup } from '../../rules/state.ts';
import { formatDailyResult } from '../../view/daily-result.ts';
import { renderMedal } from '../medal.ts';
import type { Additions, Cause, Context } from './context.ts';
import { addResult, countTry, type DailyResult, lastResult } from './daily-results.ts';

/** A date's first finish, with its score at the start and after each turn. */
type ReplayedResult = DailyResult & { scores: number[] };

/** The query of the page's own address may hold a visitor's token. */
function addressOfPage(): string {
  const own = location.protocol.startsWith('http') ? location.origin + location.pathname : '';
  return document.querySelector<HTMLLinkElement>('link[rel=canonical]')?.href ?? own;
}

async function copy(text: string): Promise<'copied' | 'shown'> {
  try {
    await navigator.clipboard.writeText(text);
    return 'copied';
  } catch {
    return 'shown';
  }
}

/** A Daily's medals, its streak, and its result to share. */
export class Daily {
  #medals?: { setup: Setup; scores: MedalScores };
  #shownMedal?: Medal;
  #result?: ReplayedResult;
  /** `shown` is for a page that may use neither the share sheet nor the clipboard. */
  #sharing?: 'copied' | 'shown';

  constructor(private readonly context: Context) {
    const { board } = context;
    // A medal is passed when the score on screen passes it, in the middle of a cascade.
    board.addEventListener('turn-tally', () => {
      const scores = this.#medalScores;
      const medal = scores && medalFor(board.tally?.score ?? 0, scores);
      if (medal !== this.#shownMedal) board.requestUpdate();
      this.#shownMedal = medal;
    });
    // Removing a board cancels its searches.
    board.addController({ hostConnected: () => this.#search() });
  }

  /** The score of the next medal, or of gold once that is earned. */
  get target(): number | undefined {
    const scores = this.#medalScores;
    return scores?.[nextMedal(this.context.board.tally?.score ?? 0, scores) ?? 'gold'];
  }

  onChange(cause: Cause): void {
    const { board, storage } = this.context;
    const { state, setup, record, assisted } = board;
    this.#result = this.#sharing = undefined;
    if (state?.mode !== 'daily' || !setup) return;
    if (cause === 'move' && state.turns === 1) countTry(storage, setup.seed);
    if (cause === 'move' && state.over) addResult(storage, { date: setup.seed, record, assisted });
    this.#search();
  }

  additions(): Additions {
    const { board, say } = this.context;
    const scores = this.#medalScores;
    if (!scores) return {};
    const score = board.tally?.score ?? 0;
    const medal = medalFor(score, scores);
    const next = nextMedal(score, scores);
    const earned = medal ? say('medalEarned', { medal: say(medal) }) : '';
    const ahead = next ? say('medalAhead', { medal: say(next), score: scores[next] }) : '';
    const badge = renderMedal(medal ?? 'bronze', medal ? 'earned' : 'ahead');
    return {
      badge,
      line: `${earned} ${ahead}`,
      ending: html`<p part="medal">${badge} <strong>${earned}</strong> ${ahead}</p>
        ${this.#result ? this.#renderResult(this.#result, scores) : nothing}`,
    };
  }

  get #medalScores(): MedalScores | undefined {
    const medals = this.#medals;
    return medals && medals.setup === this.context.board.setup ? medals.scores : undefined;
  }

  /** A move cancels it, and then asks for what is still missing. */
  #search(): void {
    const { board, presenter, refresh } = this.context;
    if (board.state?.mode !== 'daily' || (this.#medalScores && !board.state.over)) return;
    void presenter.game.search(async (state, signal) => {
      const { setup } = board;
      if (state.mode !== 'daily' || !setup) return;
      if (!this.#medalScores) {
        const { state: first } = await engine.ask('start', setup, signal);
        this.#medals = { setup, scores: await searchEngine.ask('medalScores', first, signal) };
      }
      if (state.over) this.#result = await this.#replayResult(setup.seed, signal);
      refresh();
    });
  }

  /** A game that can be no day's result, such as one on an old date's board, is shared as it is. */
  async #replayResult(date: string, signal: AbortSignal): Promise<ReplayedResult> {
    const { board, storage } = this.context;
    const replay = async (result: DailyResult): Promise<ReplayedResult> => {
      const { scores } = await searchEngine.ask('replayGame', result.record, signal);
      return { ...result, scores };
    };
    const own = { date, record: board.record, assisted: board.assisted, streak: 0 };
    const last = lastResult(storage);
    return last?.date === date ? replay(last).catch(() => replay(own)) : replay(own);
  }

  #renderResult(result: ReplayedResult, medalScores: MedalScores): TemplateResult {
    const { board, storage, say } = this.context;
    const { streak, scores } = result;
    const score = scores.at(-1) ?? 0;
    let standing: string | undefined;
    if (result.record !== board.record) standing = say('firstFinish', { score });
    else if (storage.name && streak > 0) standing = say('streak', { count: streak });
    const text = `${formatDailyResult(say, { ...result, medalScores })}\n${addressOfPage()}`.trim();
    const button = html`<button type="button" class="main" part="share" aria-live="polite" @click=${() => this.#share(text)}>
      ${say(this.#sharing === 'copied' ? 'copied' : 'shareResult')}
    </button>`;
    return html`${standing ? html`<p part="streak">${standing}</p>` : nothing}
      ${this.#sharing === 'shown' ? html`<pre>${text}</pre>` : nothing} ${board.readonly ? nothing : button}`;
  }

  async #share(text: string): Promise<void> {
    try {
      await navigator.share({ text });
    } catch (error) {
      // The player closed the share sheet.
      if (error instanceof DOMException && error.name === 'AbortError') return;
      this.#sharing = await copy(text);
      this.context.refresh();
    }
  }
}
