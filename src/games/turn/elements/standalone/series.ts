import { html, nothing, type TemplateResult } from 'lit';
import { quote } from '../../../../core/error-messages.ts';
import { changesGame } from '../../../../ui/game-controller.ts';
import type { SetupFields } from '../../../../ui/game-loader.ts';
import { searchEngine } from '../../engine/index.ts';
import { MOST_STARS, starsForWin } from '../../rules/journey/stage.ts';
import { isWon } from '../../rules/modes.ts';
import type { Setup, State } from '../../rules/state.ts';
import { LOSSES_TO_PASS, looksLikeStageId, stages } from '../../search/journey/stages.ts';
import { packs, starsFor } from '../../search/puzzles/packs.ts';
import { SETUP_ATTRIBUTES } from '../setup-and-hints.ts';
import { renderStars } from '../stars.ts';
import type { Additions, Cause, Context } from './context.ts';

/** One of Journey's stages, which has a `stage`, or one of the packs' puzzles, which has a `board` and a `par`. */
interface Entry {
  readonly id: string;
  /** In English. A puzzle has its pack's, and a `number` in that pack. */
  readonly name: string;
  readonly pack?: string;
  readonly number?: number;
  readonly stage?: string;
  readonly board?: string;
  readonly par?: number;
  readonly lesson?: string;
}

const PUZZLES: readonly Entry[] = packs.flatMap(({ name, puzzles }) =>
  puzzles.map((puzzle, index) => ({ ...puzzle, name, number: index + 1 })),
);

/** The series that these attributes play through, and the id that they begin at. A game that they spell out has none. */
function seriesFor(fields: SetupFields): { entries: readonly Entry[]; firstId?: string } {
  const read = (name: string): string => SETUP_ATTRIBUTES.normalise(fields[name], name).toLowerCase();
  if (read('mode') === 'puzzle' && !fields.board) return { entries: PUZZLES, firstId: read('seed') };
  const isJourney = read('mode') === 'journey' && (!fields.stage || looksLikeStageId(read('stage')));
  return isJourney ? { entries: stages, firstId: read('stage') } : { entries: [] };
}

/** A stage and a puzzle may have the same id. */
const resultIdOf = ({ id, stage }: Entry): string => `${stage ? 'journey' : 'puzzle'} ${id}`;

/** Plays through Journey's stages, or the packs' puzzles, and keeps their stars. */
export class Series {
  #entries: readonly Entry[] = [];
  /** The id that the page begins at. */
  #firstId?: string;
  /** The one on the board. */
  #current?: Entry;
  /** The one that the next game is to be, and the attributes that it was chosen under. */
  #chosen?: { entry: Entry; attributes: string };
  #deadEnd?: State;

  constructor(private readonly context: Context) {}

  get par(): number | undefined {
    return this.#current?.par;
  }

  completeSetup(fields: SetupFields): SetupFields {
    const { entries, firstId } = seriesFor(fields);
    const named = entries.find(({ id }) => id === firstId);
    if (firstId && !named) {
      const kind = entries === PUZZLES ? 'puzzle' : 'stage';
      throw new Error(`There is no ${kind} called ${quote(firstId)}. The first is "${entries[0]?.id}".`);
    }
    const chosen = this.#chosen?.attributes === this.#describe(fields) ? this.#chosen.entry : undefined;
    const entry = chosen ?? named ?? entries.find((each) => this.#starsOf(each) === undefined) ?? entries[0];
    if (!entry) return fields;
    return { ...fields, ...(entry.stage ? { stage: entry.stage } : { board: entry.board, seed: entry.id }) };
  }

  onChange(cause: Cause): void {
    const { state, setup } = this.context.board;
    if (!state || !setup) return;
    if (changesGame(cause)) this.#findCurrent(state, setup);
    const entry = this.#current;
    if (!entry) return;
    if (cause === 'move' && state.over) this.#keepResult(entry, state);
    if (entry.par && state.turns > 0 && !state.over) this.#checkForDeadEnd();
  }

  additions(): Additions {
    const { board, say } = this.context;
    const { state } = board;
    const entry = this.#current;
    if (!entry || !state) return {};
    const { id, par } = entry;
    const name = this.#nameOf(entry);
    const lesson = entry.lesson && this.#translate(`puzzle.${id}.lesson`, entry.lesson);
    return {
      badge: this.#renderChoice(entry),
      urgentLine: this.#deadEnd === state ? say('deadEnd') : lesson,
      line: par ? `${name} · ${say('atPar', { par })}` : name,
      ending: state.over ? this.#renderEnding(entry, state) : undefined,
    };
  }

  /** A built-in stage's tip is translated, and anyone else's stays as it was written. */
  tipOf({ stage }: State): string | undefined {
    const { name, tip } = stage ?? {};
    const builtIn = tip && stages.find((each) => each.name === name && each.stage.includes(tip));
    return builtIn ? this.#translate(`stage.${builtIn.id}.tip`, tip) : tip;
  }

  #translate(id: string, english: string): string {
    return this.context.presenter.wording.translation.texts[id] ?? english;
  }

  #nameOf({ id, name, pack, number }: Entry): string {
    return pack
      ? `${this.#translate(`pack.${pack}.name`, name)} ${number}`
      : this.#translate(`stage.${id}.name`, name);
  }

  #describe(fields: SetupFields): string {
    return JSON.stringify([this.context.storage.name, fields]);
  }

  /** A restart then plays the same one again. */
  #choose(entry: Entry | undefined): void {
    const attributes = this.#describe(SETUP_ATTRIBUTES.read(this.context.board));
    this.#chosen = entry && { entry, attributes };
  }

  /** The game may have come from a save, another tab or the page's `record`. */
  #findCurrent({ stage }: State, setup: Setup): void {
    const { entries, firstId } = seriesFor(SETUP_ATTRIBUTES.read(this.context.board));
    // A stage is known by its English name, since a release may have tuned its text after the game was saved.
    const entry = entries.find(({ name, board }) => (board ? board === setup.board : name === stage?.name));
    this.#entries = entries;
    this.#firstId = firstId;
    this.#current = entry;
    this.#choose(entry);
  }

  #keepResult(entry: Entry, state: State): void {
    const { storage } = this.context;
    const id = resultIdOf(entry);
    const losses = (storage.results[`losses ${id}`] ?? 0) + 1;
    if (isWon(state) || losses >= LOSSES_TO_PASS) storage.raiseResult(id, this.#starsEarned(entry, state));
    else storage.raiseResult(`losses ${id}`, losses);
  }

  /** It is a restart, so that Bring back undoes a slip. */
  #play(entry: Entry | undefined): void {
    const { board, presenter } = this.context;
    presenter.input.expectDoubleTap();
    this.#choose(entry);
    void board.restart();
  }

  /** It is 0 for one that has been passed without a win. */
  #starsOf(entry: Entry, results = this.context.storage.results): number | undefined {
    return results[resultIdOf(entry)];
  }

  #starsEarned({ par = 0 }: Entry, state: State): number {
    if (!isWon(state)) return 0;
    const { stage, turns } = state;
    return stage ? starsForWin(stage, turns, this.context.board.assisted) : starsFor(turns, par);
  }

  #checkForDeadEnd(): void {
    const { presenter, refresh } = this.context;
    void presenter.game.search(async (state, signal) => {
      if (state.mode !== 'puzzle' || (await searchEngine.ask('solve', state, signal)).kind !== 'unsolvable')
        return;
      this.#deadEnd = state;
      refresh();
    });
  }

  /** Every puzzle is open from the start. So is the page's first stage, and any other once the one before it is passed. */
  #renderChoice(current: Entry): TemplateResult {
    const { storage, say } = this.context;
    const { results } = storage;
    const entries = this.#entries;
    const options = entries.map((entry, index) => {
      const stars = this.#starsOf(entry, results);
      const before = entries[index - 1];
      const isReached = !before || stars !== undefined || this.#starsOf(before, results) !== undefined;
      const isOpen = !entry.stage || isReached || entry === current || entry.id === this.#firstId;
      if (!isOpen) return nothing;
      const rating = stars ? '★'.repeat(stars).padEnd(MOST_STARS, '☆') : '';
      return html`<option value=${index} .selected=${entry === current}>${index + 1}. ${this.#nameOf(entry)} ${rating}</option>`;
    });
    const onChange = ({ target }: Event): void =>
      this.#play(entries[Number((target as HTMLSelectElement).value)]);
    return html`<span class="choice" part="choice">
      <span aria-hidden="true">${entries.indexOf(current) + 1} ▾</span>
      <select aria-label=${say(current.stage ? 'chooseStage' : 'choosePuzzle')} @change=${onChange}>${options}</select>
    </span>`;
  }

  #renderEnding(entry: Entry, state: State): unknown {
    const { board, say } = this.context;
    const { par } = entry;
    const next = this.#entries[this.#entries.indexOf(entry) + 1];
    const hasWon = isWon(state);
    // The board's own card has a stage's stars.
    const stars =
      par && hasWon
        ? html`${renderStars(this.#starsEarned(entry, state), say)}
            <p class="detail">${say('turnCount', { count: state.turns })} · ${say('atPar', { par })}</p>`
        : nothing;
    if (!next) return html`${stars}${hasWon ? html`<p>${say('lastOne')}</p>` : nothing}`;
    if (board.readonly || !(hasWon || this.#starsOf(entry) !== undefined)) return stars;
    return html`${stars}<button type="button" class=${hasWon ? 'main' : 'other'} part="next" @click=${() => this.#play(next)}>
      ${say(par ? 'nextPuzzle' : 'nextStage')}
    </button>`;
  }
}
