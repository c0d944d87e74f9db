import { html, nothing, type ReactiveControllerHost, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { icon } from '../../../../app/kit/icons.ts';
import { renderSegments } from '../../../../app/kit/widgets.ts';
import { explain, msg, plural } from '../../../../app/text.ts';
import { ACROSS, crossing, formatCell } from '../../rules/grid.ts';
import { parseStart } from '../../rules/parse-move.ts';
import { USUAL_BONUS } from '../../rules/recorder/enter-move.ts';
import type { Row } from '../../rules/recorder/score-sheet.ts';
import { type Entry, knownRack, tilesInBag } from '../../rules/recorder/standing.ts';
import { SPELLINGS, type TypedMove, takesTurn } from '../../rules/recorder/typed-move.ts';
import { formatPlay, toggleBlank } from '../../rules/recorder/typed-word.ts';
import { tileSetOf } from '../../rules/tile-sets/index.ts';
import type { Cursor } from '../../view/cells.ts';
import { renderVerbatim } from '../summary.ts';
import { describeMiscount, renderMove, renderPoints } from './move-list.ts';
import type { RecordingEditor } from './recording-editor.ts';
import { LONGEST_FIELD } from './recordings.ts';

const ACROSS_ICON = 'M4 12h16M14 6l6 6-6 6';
const DOWN_ICON = 'M12 4v16M6 14l6 6 6-6';

type FieldName = 'rack' | 'move' | 'score';

const WITHOUT_SCORE: TypedMove['kind'][] = ['withdrawn', 'bonus', 'pass', 'lost', 'exchange'];

/** Where the play that is being typed starts, if that is on the board. */
export function cursorOf({ typed }: Row): Cursor | undefined {
  try {
    return typed.kind === 'play' ? parseStart(typed.start) : undefined;
  } catch {
    return undefined;
  }
}

/** The fields in which a move is typed or corrected, with what it would score. */
export class MoveForm {
  /** A fault is only a hint until the player tries to enter the move. */
  #refused?: Entry;
  /** The move that was entered last, for screen readers. */
  #entered?: Row;

  constructor(
    private readonly host: ReactiveControllerHost & HTMLElement,
    private readonly editor: RecordingEditor,
  ) {}

  async focus(name: FieldName): Promise<void> {
    await this.host.updateComplete;
    const field = this.host.querySelector<HTMLInputElement>(`[name=${name}]`);
    field?.focus();
    field?.setSelectionRange(field.value.length, field.value.length);
  }

  /** For when the button that has the focus is about to go. A field would bring up a phone's keyboard. */
  focusTitle(): void {
    this.host.querySelector<HTMLElement>('.move-title h3')?.focus();
  }

  /** A space on the board starts the word there, or turns it. A tile of the word becomes a blank, or stops being one. */
  chooseCell(cell: number): void {
    const { preview } = this.editor;
    const { play, before, typed } = preview;
    const cursor = cursorOf(preview);
    if (play?.tiles.some((tile) => tile.cell === cell)) {
      const move = formatPlay(before, { ...play, tiles: toggleBlank(play.tiles, cell) });
      this.editor.type({ move, score: typed.score ?? this.editor.draft.score });
    } else {
      const direction = cursor?.direction ?? ACROSS;
      this.#startAt({ cell, direction: cursor?.cell === cell ? crossing(direction) : direction });
    }
    void this.focus('move');
  }

  render(preview: Row, names: readonly string[]): TemplateResult {
    const { kind } = preview.typed;
    const entered = this.#entered;
    const moveLabel = msg('Move', {
      id: 'recorder-move',
      desc: 'A field for a play, a pass or an exchange.',
    });
    const scoreLabel = msg('Score', { id: 'recorder-score', desc: 'The points of one move. Keep it short.' });
    const worth = preview.worth === undefined ? '' : String(Math.abs(preview.worth));
    return html`<form class="move-form" @submit=${this.#onSubmit}>
        <div class="move-title"><h3 tabindex="-1">${this.#renderTitle(preview, names)}</h3> ${this.#renderShortcuts(preview)}</div>
        <div class="move-fields">
          ${this.#renderField('rack', msg('Rack'), { isUnused: !takesTurn(preview.typed) })}
          ${this.#renderField('move', moveLabel)}
          ${this.#renderField('score', scoreLabel, { isUnused: WITHOUT_SCORE.includes(kind), placeholder: worth })}
        </div>
        ${kind === 'time' ? renderSegments(msg('Players'), [...names.entries()], preview.seat, (seat) => this.editor.type({ seat })) : nothing}
        <div class="move-preview">
          ${this.#renderPreview(preview)}
          <button class="primary">${this.editor.recording.change?.isInsert === false ? msg('Save') : msg('Add')}</button>
        </div>
        ${this.#renderOtherMoves(preview)}
      </form>
      <p class="visually-hidden" role="status">${entered && html`${renderVerbatim(names[entered.seat])}: ${renderMove(entered)}, ${renderPoints(entered)}.`}</p>`;
  }

  #renderTitle({ seat, before }: Row, names: readonly string[]): unknown {
    const { change } = this.editor.recording;
    const number = this.editor.index + 1;
    const name = renderVerbatim(names[seat]);
    if (change?.isInsert) return msg(html`Insert move ${number}: ${name}`);
    if (change) return msg(html`Correct move ${number}: ${name}`);
    if (before.isSettled) return msg('The game is over.');
    const inBag = plural(msg('{count} in the bag'), { count: tilesInBag(before) });
    return html`${msg(html`Move ${number}: ${name}`)} <small>${inBag}</small>`;
  }

  /** Buttons that save typing: the tiles that were kept, and the word's direction. */
  #renderShortcuts(preview: Row): TemplateResult {
    const kept =
      this.editor.draft.rack || !takesTurn(preview.typed) || preview.before.isSettled ? '' : this.#kept;
    const cursor = cursorOf(preview);
    const useKept = (): void => {
      this.editor.type({ rack: kept });
      void this.focus('rack');
    };
    const turn = (): void => {
      if (cursor) this.#startAt({ ...cursor, direction: crossing(cursor.direction) });
      void this.focus('move');
    };
    const isAcross = cursor?.direction === ACROSS;
    const label = isAcross ? msg('Play down instead') : msg('Play across instead');
    return html`${kept ? html`<button type="button" @click=${useKept}>${msg(html`Kept ${renderVerbatim(kept)}`, { desc: 'Button: fills in the tiles left from the last turn.' })}</button>` : nothing}
      ${cursor ? html`<button type="button" class="round" aria-label=${label} title=${label} @click=${turn}>${icon(isAcross ? ACROSS_ICON : DOWN_ICON)}</button>` : nothing}`;
  }

  get #kept(): string {
    const { before } = this.editor.preview;
    return tileSetOf(before).format(knownRack(before, before.toPlay));
  }

  #renderField(name: FieldName, label: string, { isUnused = false, placeholder = '' } = {}): TemplateResult {
    const onInput = ({ target }: Event): void => {
      const { value } = target as HTMLInputElement;
      this.editor.type({
        [name]: name === 'rack' ? value.replace(/^\+/, this.#kept).slice(0, LONGEST_FIELD) : value,
      });
    };
    return html`<label>
      <small>${label}</small>
      <input
        type="text"
        name=${name}
        dir="ltr"
        .value=${live(this.editor.draft[name])}
        placeholder=${placeholder}
        maxlength=${LONGEST_FIELD}
        inputmode=${name === 'score' ? 'numeric' : 'text'}
        enterkeyhint="go"
        autocapitalize="characters"
        autocomplete="off"
        autocorrect="off"
        spellcheck="false"
        aria-describedby="move-preview"
        ?disabled=${isUnused}
        @input=${onInput}
      />
    </label>`;
  }

  #renderPreview(preview: Row): TemplateResult {
    const { fault, play, before } = preview;
    const isRefused = this.#refused === this.editor.draft;
    if (fault && isRefused)
      return html`<p id="move-preview" class="refusal" role="alert">${explain(fault)}</p>`;
    if (fault && before.isSettled && !this.editor.draft.move)
      return html`<p id="move-preview"><small>${msg('Review it, or choose a move to correct.')}</small></p>`;
    if (fault) return html`<p id="move-preview"><small>${explain(fault)}</small></p>`;
    const words = play && renderVerbatim(play.words.map(({ word }) => word).join(', '));
    const remark = describeMiscount(preview) || (play && msg('Tap a new tile if it is a blank.'));
    return html`<p id="move-preview">${words ?? renderMove(preview)} <b>${renderPoints(preview)}</b> <small>${remark}</small></p>`;
  }

  /** Each button types its move, so the player sees what it does before it is added, and learns how to type it. */
  #renderOtherMoves({ before }: Row): TemplateResult {
    const isOpen = !before.isSettled;
    const isChallengeable = before.lastPlay !== undefined;
    const moves = [
      [isOpen, msg('Exchange'), SPELLINGS.exchange],
      [isOpen, msg('Pass'), SPELLINGS.pass],
      [isChallengeable, msg('Challenged off'), SPELLINGS.withdrawn],
      [isChallengeable, msg('Challenge bonus'), SPELLINGS.bonus + USUAL_BONUS],
      [isChallengeable, msg('Lost turn'), SPELLINGS.lost],
      [isOpen, msg('Leftovers'), SPELLINGS.end],
      [true, msg('Time penalty'), SPELLINGS.time],
    ] as const;
    const choose = async (move: string): Promise<void> => {
      this.editor.type({ move, score: '' });
      await this.host.updateComplete;
      if (this.editor.preview.fault) await this.focus('move');
      else this.host.querySelector<HTMLElement>('.move-preview button')?.focus();
    };
    const buttons = moves.map(([isOffered, label, move]) =>
      isOffered ? html`<button type="button" @click=${() => choose(move)}>${label}</button>` : nothing,
    );
    return html`<div class="other-moves" role="group" aria-label=${msg('Other moves')}>${buttons}</div>`;
  }

  /** Keeps the word, even one that was typed before it had a space. */
  #startAt({ cell, direction }: Cursor): void {
    const { draft, preview } = this.editor;
    const { typed } = preview;
    const word = typed.kind === 'play' ? [typed.word, typed.score].filter(Boolean).join(' ') : draft.move;
    const isWord = typed.kind === 'play' || typed.kind === 'unknown';
    this.editor.type({
      move: `${formatCell(cell, direction)} ${isWord ? word : ''}`.slice(0, LONGEST_FIELD),
    });
  }

  readonly #onSubmit = (event: SubmitEvent): void => {
    event.preventDefault();
    const { editor } = this;
    const field = this.host.querySelector<HTMLInputElement>('input:focus');
    if (field?.name === 'rack' && !editor.draft.move) return void this.focus('move');
    const row = editor.submit();
    this.#refused = row.fault ? editor.draft : undefined;
    this.#entered = row.fault ? undefined : row;
    this.host.requestUpdate();
    if (row.fault || !field) return;
    if (editor.end.isSettled) return void this.focusTitle();
    // Often only one player's racks are known.
    const last =
      editor.rows.findLast(({ seat, typed }) => seat === editor.end.toPlay && takesTurn(typed)) ?? row;
    void this.focus(last.entry.rack && !editor.draft.move ? 'rack' : 'move');
  };
}
