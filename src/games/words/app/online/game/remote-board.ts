import { messageOf } from '../../../../../core/messages.ts';
import type { WordsBoard } from '../../../index.ts';
import { typeOnBoard } from '../../typing.ts';
import { readNote, writeNote } from './notes.ts';
import type { Place } from './watched-game.ts';

/** Joins a board to its game: views go in, moves come out, and the rack's arrangement outlasts a reload. */
export class RemoteBoard {
  readonly element: WordsBoard = Object.assign(document.createElement('words-board'), { id: 'board' });
  readonly #place: Place;

  constructor(place: Place) {
    this.#place = place;
    const { element } = this;
    const { signal } = place;
    element.addEventListener('words-submit', ({ detail }) => void this.#send(detail.turn, detail.move));
    element.addEventListener('words-arrange', () => this.#keepArrangement(), { signal });
    addEventListener('keydown', (event) => typeOnBoard(element, event), { signal });
  }

  follow(): void {
    const { element } = this;
    const { game, online } = this.#place;
    if (game.status === 'waiting') return;
    if (!element.remote) element.arrangement = readNote('arrangement', game.id);
    element.remote = game;
    element.pending = online.pending(game.id)?.move;
  }

  applySettings(): void {
    const { settings } = this.#place.words.services;
    this.element.theme = settings.get('theme');
    this.element.muted = settings.get('sound') === 'off';
    this.element.noVibration = settings.get('vibration') === 'off';
  }

  #keepArrangement(): void {
    const { id, over } = this.#place.game;
    writeNote('arrangement', id, over ? '' : this.element.arrangement);
  }

  async #send(turn: number, move: string): Promise<void> {
    const { game, online, words } = this.#place;
    try {
      await online.play(game.id, turn, move);
    } catch (error) {
      words.services.notices.show('game', { text: messageOf(error) });
    }
  }
}
