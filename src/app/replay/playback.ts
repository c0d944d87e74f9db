import { html, type ReactiveController, type TemplateResult } from 'lit';
import { formatRecord, type GameRecord } from '../../core/record.ts';
import type { AppElement } from '../element.ts';
import { BACK_ICON, FORWARD_ICON, icon } from '../kit/icons.ts';
import { msg, str } from '../text.ts';

const PLAY_ICON = 'M8 5l11 7-11 7z';
const PAUSE_ICON = 'M8 5v14M16 5v14';

/** A game, and how to show it on a read-only board. */
export interface PlaybackSource {
  readonly board: HTMLElement & { record: string; undo(): unknown };
  /** The number of turns. */
  readonly length: number;
  /** The wait between two moves while it plays by itself. */
  readonly pauseMs: number;
  /** The board's event that tells of its progress. */
  readonly boardEvent: string;
  /** Whether the board has finished showing its last move. */
  isSettled(): boolean;
  /** Plays the move that leads to `turn`. */
  step(turn: number): unknown;
  recordAt(turn: number): GameRecord<unknown>;
}

/** Moves a read-only board through a game: a step is animated, and a jump is immediate. */
export class Playback implements ReactiveController {
  readonly length: number;
  /** How many of the game's turns the board has been asked to show. */
  turn = 0;
  playing = false;
  #timer?: number;

  constructor(
    private readonly host: AppElement,
    private readonly source: PlaybackSource,
  ) {
    this.length = source.length;
    host.addController(this);
    host.listen(document, 'visibilitychange', () => this.pause());
    host.listen(source.board, source.boardEvent, () => this.#onBoardEvent());
    this.#load();
  }

  hostDisconnected(): void {
    this.pause();
  }

  play(): void {
    if (this.turn === this.length) this.goTo(0);
    else this.#moveTo(this.turn + 1);
    this.playing = true;
    this.host.requestUpdate();
  }

  pause(): void {
    clearTimeout(this.#timer);
    this.playing = false;
    this.host.requestUpdate();
  }

  goTo(turn: number): void {
    this.#moveTo(Math.max(0, Math.min(this.length, turn)));
    this.pause();
  }

  /** Play, step and scrub. */
  renderControls(): TemplateResult {
    const { turn, length, playing } = this;
    const renderButton = (label: string, path: string, isOn: boolean, run: () => void): TemplateResult =>
      html`<button class="round" aria-label=${label} title=${label} aria-disabled=${!isOn} @click=${run}>${icon(path)}</button>`;
    const toggle = (): void => (playing ? this.pause() : this.play());
    return html`<div class="playback-controls">
      ${renderButton(playing ? msg('Pause') : msg('Play', { id: 'play-replay', desc: 'Starts a replay, as on a video player.' }), playing ? PAUSE_ICON : PLAY_ICON, true, toggle)}
      <input
        type="range"
        aria-label=${msg('Move', { id: 'move-slider', desc: 'The slider that chooses a move of a replay.' })}
        aria-valuetext=${msg(str`${turn} of ${length}`)}
        max=${length}
        .valueAsNumber=${turn}
        @input=${(event: InputEvent) => this.goTo((event.target as HTMLInputElement).valueAsNumber)}
      />
      ${renderButton(msg('Step back'), BACK_ICON, turn > 0, () => this.goTo(turn - 1))}
      ${renderButton(msg('Step forward'), FORWARD_ICON, turn < length, () => this.goTo(turn + 1))}
    </div>`;
  }

  #onBoardEvent(): void {
    this.host.requestUpdate();
    if (!this.source.isSettled()) return;
    clearTimeout(this.#timer);
    if (this.turn === this.length) this.playing = false;
    if (this.playing) this.#timer = window.setTimeout(() => this.play(), this.source.pauseMs);
  }

  #moveTo(turn: number): void {
    const from = this.turn;
    this.turn = turn;
    if (turn === from + 1) this.source.step(turn);
    else if (turn === from - 1) this.source.board.undo();
    else if (turn !== from) this.#load();
  }

  #load(): void {
    this.source.board.record = formatRecord(this.source.recordAt(this.turn));
  }
}
