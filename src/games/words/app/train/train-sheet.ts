import { TaskStatus } from '@lit/task';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import { ask } from '../../../../app/kit/question-sheet.ts';
import { adoptStyles, GameSheet } from '../../../../app/kit/sheet.ts';
import { AsyncAction, SearchTask } from '../../../../app/kit/tasks.ts';
import { renderFigures } from '../../../../app/kit/widgets.ts';
import { explain, msg, plural, str } from '../../../../app/text.ts';
import { quote } from '../../../../core/error-messages.ts';
import { today } from '../../../../ui/today.ts';
import { viewOfPosition } from '../../search/training-position.ts';
import { STUDY_ADDRESSES } from '../routes.ts';
import { renderVerbatim } from '../summary.ts';
import { nameOfList } from '../word-lists.ts';
import { WordListsSheet } from '../word-lists-sheet.ts';
import type { WordsApp } from '../words-app.ts';
import type { Exercise } from './positions.ts';
import { findNextDue, type Outcome, SESSION_LENGTH } from './schedule.ts';
import { searchGame } from './search-game.ts';
import { SessionSheet } from './session-sheet.ts';
import { isOwnSeat, setOwnName } from './store.ts';
import styles from './train.css?inline';
import { loadTraining, removeExercise, type Training } from './training.ts';

/** With this many due, older games wait, so that a long history does not bury the player. */
const ENOUGH_DUE = 20;

adoptStyles(styles);

function describeNextDue({ exercises, due }: Training): string {
  const next = due.length === 0 && findNextDue(exercises, today());
  if (!next) return '';
  const { days, count } = next;
  return days === 1
    ? plural(msg('{count} position is due tomorrow. | {count} positions are due tomorrow.'), { count })
    : plural(
        msg('{count} position is due in {days} days. | {count} positions are due in {days} days.'),
        next,
      );
}

/** What is due, and the way to a session. While it is open, it looks through the games that are new to it. */
@customElement('words-train-sheet')
export class TrainSheet extends GameSheet<WordsApp> {
  readonly heading = msg('Train');
  override readonly address = STUDY_ADDRESSES.train;
  protected override readonly data = this.load(() => loadTraining(this.game));
  /** How the last session went. */
  @state() private outcomes: Outcome[] = [];
  /** The games looked through, with a fraction for the one in hand. */
  @state() private progress = { done: 0, total: 0 };
  #areNamesNeeded = false;
  readonly #action = new AsyncAction(this);
  readonly #search = new SearchTask(this, {
    task: (_, { signal }) => this.#searchNewGames(signal),
    autoRun: false,
  });

  constructor(words: WordsApp) {
    super(words);
    // Another tab may have trained meanwhile, or the day have changed.
    this.listen(document, 'visibilitychange', () => document.hidden || this.data.run());
  }

  get #isSearching(): boolean {
    return this.#search.status === TaskStatus.INITIAL || this.#search.status === TaskStatus.PENDING;
  }

  protected override opened(): void {
    void this.#search.run();
  }

  protected override render(): unknown {
    const training = this.data.value;
    if (!training) return this.#action.renderError(this.data.error ? explain(this.data.error) : undefined);
    const news = this.#describe(training);
    return html`<p>${msg('The plays that you missed in your own games come back here. Each one that you find returns less often.')}</p>
      ${
        training.exercises.length > 0
          ? renderFigures([
              [msg('Due today'), training.due.length],
              [msg('Positions'), training.exercises.length],
            ])
          : nothing
      }
      <p class="training-status" role="status">${this.#renderResult()} ${news ? html`<span>${news}</span>` : nothing}</p>
      ${this.#renderStart(training)} ${this.#action.renderError()} ${this.#renderSearch(training)}
      ${this.#renderMissingLists(training)} ${this.#renderNames(training)}`;
  }

  #renderResult(): unknown {
    const total = this.outcomes.length;
    const found = this.outcomes.filter((outcome) => outcome === 'right').length;
    return total > 0
      ? html`<b>${msg(str`Session done: ${found} of ${total} right at the first try.`)}</b>`
      : nothing;
  }

  #describe(training: Training): string {
    const { exercises, due, withoutList, unsearched, hasGames, names } = training;
    if (due.length > 0 && this.outcomes.length > 0)
      return plural(msg('{count} more is due today. | {count} more are due today.'), { count: due.length });
    if (exercises.length > 0) return describeNextDue(training);
    if (withoutList.length > 0 || unsearched.length > 0) return '';
    if (!hasGames && names.length > 0)
      return msg('There is nothing here yet. Turn on your name below to train from those games.');
    return hasGames
      ? msg('There is nothing to train from your games so far. Finish another, and look here again.')
      : msg(
          'There is nothing here yet. Finish a game of Words against the computer or online, and look here again.',
        );
  }

  #renderStart({ due }: Training): unknown {
    const count = Math.min(due.length, SESSION_LENGTH);
    if (count === 0) return nothing;
    return html`<button class="primary large" @click=${() => this.#action.run(() => this.#runSession())}>
      ${plural(msg('Solve {count} position | Solve {count} positions'), { count })}
    </button>`;
  }

  #renderSearch({ unsearched }: Training): unknown {
    const { done, total } = this.progress;
    if (unsearched.length === 0) return nothing;
    if (this.#isSearching)
      return html`<label class="training-progress">
        ${msg('Looking through your games…')} <progress max=${total || 1} value=${done}></progress>
      </label>`;
    const causes = this.#search.result ?? [];
    const waiting = unsearched.length - causes.length;
    const failed = plural(
      msg('{count} game could not be looked through. | {count} games could not be looked through.'),
      { count: causes.length },
    );
    const later = plural(
      msg(
        '{count} older game waits until you have caught up. | {count} older games wait until you have caught up.',
      ),
      { count: waiting },
    );
    return html`${causes.length > 0 ? html`<p class="warning wrap-anywhere">${failed} ${[...new Set(causes)].join(' ')}</p>` : nothing}
      ${waiting > 0 ? html`<small>${later}</small>` : nothing}`;
  }

  #renderMissingLists({ withoutList }: Training): TemplateResult[] {
    return [...new Set(withoutList.map(({ lexicon }) => lexicon))].map((id) => {
      const exercises = withoutList.filter(({ lexicon }) => lexicon === id);
      const values = { count: exercises.length, list: quote(nameOfList(id)) };
      return html`<p class="warning wrap-anywhere">
          ${plural(msg('{count} position needs the word list {list}, which is not on this device. | {count} positions need the word list {list}, which is not on this device.'), values)}
        </p>
        <div class="pair">
          <button @click=${() => this.#action.run(() => this.#addList(exercises[0] as Exercise))}>${msg('Add a list')}</button>
          <button @click=${() => this.#action.run(() => this.#removeAll(exercises))}>${msg('Remove the positions')}</button>
        </div>`;
    });
  }

  #renderNames({ names, hasGames }: Training): unknown {
    if (names.length === 0) return nothing;
    const renderName = (name: string): TemplateResult => {
      const isOwn = isOwnSeat({ player: name });
      const flip = (): void => {
        setOwnName(name, !isOwn);
        void this.#search.run();
      };
      return html`<label class="line wrap-anywhere">
        ${renderVerbatim(name)} <input type="checkbox" role="switch" .checked=${isOwn} @change=${flip} />
      </label>`;
    };
    // It opens for a player who has no other games, and stays open once they have chosen.
    this.#areNamesNeeded ||= !hasGames;
    return html`<details class="training-names" ?open=${this.#areNamesNeeded}>
      <summary>${msg('Which player are you?')}</summary>
      <small>${msg('Games between people on this device, recorded games and imported ones are used only for the names that you turn on.')}</small>
      <div class="card">${repeat(names, (name) => name, renderName)}</div>
    </details>`;
  }

  async #refresh(): Promise<Training> {
    await this.data.run();
    return this.data.taskComplete;
  }

  /** Resolves to why, for each game that could not be looked through. */
  async #searchNewGames(signal: AbortSignal): Promise<string[]> {
    const { unsearched } = await this.#refresh();
    const causes: string[] = [];
    for (const [index, seat] of unsearched.entries()) {
      const onProgress = (done: number): void => {
        this.progress = { done: index + done, total: unsearched.length };
      };
      onProgress(0);
      try {
        await searchGame(seat, { signal, onProgress });
      } catch (error) {
        signal.throwIfAborted();
        causes.push(explain(error));
        continue;
      }
      if ((await this.#refresh()).due.length >= ENOUGH_DUE) break;
    }
    return causes;
  }

  async #runSession(): Promise<void> {
    const { due } = await this.#refresh();
    if (due.length === 0 || !this.isConnected) return;
    const outcomes: Outcome[] = [];
    await SessionSheet.open(this.game, due.slice(0, SESSION_LENGTH), (outcome) => outcomes.push(outcome));
    if (!this.isConnected) return;
    const training = await this.#refresh();
    this.outcomes = outcomes;
    if (training.due.length === 0) this.focusHeading();
    if (training.due.length < ENOUGH_DUE && !this.#isSearching) void this.#search.run();
  }

  async #addList(exercise: Exercise): Promise<void> {
    await WordListsSheet.open(this.game, '', () => {}, viewOfPosition(exercise).tiles);
    if (this.isConnected) void this.#search.run();
  }

  async #removeAll(exercises: Exercise[]): Promise<void> {
    const isAgreed = await ask(this.app, {
      heading: msg('Remove the positions?'),
      text: msg('They will not come back, even with their word list.'),
      yes: msg('Remove the positions'),
      no: msg('Not now'),
    });
    if (!isAgreed) return;
    await Promise.all(exercises.map(removeExercise));
    await this.#refresh();
    this.focusHeading();
  }
}
