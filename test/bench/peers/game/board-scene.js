import Phaser from 'phaser';
import { columnOf, formatCell, parseCell, rowOf } from '../../../../src/games/turn/rules/grid.ts';
import { apply, start } from '../../../../src/games/turn/rules/index.ts';
import { formatTile } from '../../../../src/games/turn/rules/tile.ts';
import { centreX, centreY } from '../../../../src/games/turn/view/layout.ts';
import { addTileTexture } from './tiles.js';

// Turn's own timings, so that a cascade lasts as long in both games.
const TURN_MS = 125;
const CLEAR_MS = 200;
const ONE_CELL_FALL_MS = 160;
const BOUNCE_MS = 110;
const LOCK_MS = 150;
const LOCK_GAP_MS = 75;
const paceOf = (wave) => 0.2 + 0.8 * 0.88 ** (wave - 1);

export class BoardScene extends Phaser.Scene {
  /** By cell. */
  #sprites = [];
  #state;
  #layout;
  #pool;
  #say;
  #score = 0;
  #pace = 1;
  #isBusy = false;

  /** `say` shows a line of text. The score is HTML, as in Turn, which is cheaper than a Text object. */
  constructor(state, layout, say) {
    super('board');
    this.#state = state;
    this.#layout = layout;
    this.#say = say;
  }

  get settled() {
    return !this.#isBusy;
  }

  /** The board in Turn's notation, read from what the sprites show and where they are. */
  get position() {
    const rows = Array.from({ length: this.#state.rows }, () => []);
    for (const { x, y, frame } of this.#pool.getMatching('active', true)) {
      const { row, column } = this.#placeAt(x, y);
      if (rows[row]) rows[row][column] = frame.name;
    }
    return rows.map((row) => row.join('')).join('/');
  }

  create() {
    addTileTexture(this.textures, 'tiles', this.#layout.cell);
    this.#pool = this.add.group({ defaultKey: 'tiles' });
    this.#deal();
    // On release, as a <turn-board>'s buttons act. One handler spares Phaser a hit test of 56 sprites.
    this.input.on('pointerup', ({ x, y }) => this.#tap(this.#placeAt(x, y)));
  }

  #deal() {
    for (const sprite of this.#sprites) this.#pool.killAndHide(sprite);
    this.#sprites = this.#state.tiles.map((tile, cell) =>
      this.#spawn(formatTile(tile), columnOf(this.#state, cell), rowOf(this.#state, cell)),
    );
    this.#setScore(0);
  }

  #spawn(frame, column, row) {
    const sprite = this.#pool.get(centreX(this.#layout, column), centreY(this.#layout, row));
    return sprite.setFrame(frame).setActive(true).setVisible(true).setScale(1).setAlpha(1);
  }

  #placeAt(x, y) {
    const { cell, padding } = this.#layout;
    return { column: Math.floor((x - padding) / cell), row: Math.floor((y - padding) / cell) };
  }

  async #tap({ column, row }) {
    const state = this.#state;
    if (this.#isBusy || column < 0 || column >= state.columns || row < 0 || row >= state.rows) return;
    if (state.over) {
      this.#state = start({ mode: 'classic', seed: String(Date.now()) });
      this.#deal();
      return;
    }
    const outcome = apply(state, formatCell(state, row * state.columns + column));
    if (!outcome.ok) return;
    this.#state = outcome.state;
    this.#isBusy = true;
    for (const event of outcome.events) await this.#show(event);
    this.#isBusy = false;
  }

  async #show(event) {
    if (event.type === 'turn') await this.#turn(event);
    else if (event.type === 'clear') await this.#clear(event);
    else if (event.type === 'fall') await this.#fall(event);
    else if (event.type === 'lock') await this.#lock(event);
    else if (event.type === 'end') this.#say(`Game over: ${this.#score}. Tap to play again.`);
  }

  async #turn({ cell, tile }) {
    const sprite = this.#spriteAt(cell);
    await this.#tween({ targets: sprite, angle: 90, duration: TURN_MS, ease: 'Back.easeOut' });
    sprite.setAngle(0).setFrame(tile);
  }

  async #clear({ cells, wave, points }) {
    const targets = cells.map((cell) => this.#spriteAt(cell));
    this.#pace = paceOf(wave);
    this.#setScore(this.#score + points);
    await this.#tween({ targets, scale: 0.25, alpha: 0, duration: CLEAR_MS * this.#pace });
    for (const sprite of targets) this.#pool.killAndHide(sprite);
  }

  #fall({ falls, arrivals }) {
    const state = this.#state;
    const drops = falls.map(({ from, to }) => [this.#spriteAt(from), parseCell(state, to)]);
    for (const { cell: name, tile } of arrivals) {
      const cell = parseCell(state, name);
      const stacked = arrivals.filter((arrival) => arrival.cell[0] === name[0]).length;
      drops.push([this.#spawn(tile, columnOf(state, cell), rowOf(state, cell) - stacked), cell]);
    }
    const tweens = drops.map(([sprite, cell]) => {
      this.#sprites[cell] = sprite;
      const y = centreY(this.#layout, rowOf(state, cell));
      const fallMs = ONE_CELL_FALL_MS * Math.sqrt((y - sprite.y) / this.#layout.cell);
      const duration = (fallMs + BOUNCE_MS) * this.#pace;
      return this.#tween({ targets: sprite, y, duration, ease: 'Bounce.easeOut' });
    });
    return Promise.all(tweens);
  }

  #lock({ cells }) {
    const targets = cells.map((cell) => this.#spriteAt(cell));
    for (const sprite of targets) sprite.setFrame(sprite.frame.name.toUpperCase()).setScale(1.3);
    return this.#tween({ targets, scale: 1, duration: LOCK_MS, delay: this.tweens.stagger(LOCK_GAP_MS) });
  }

  #tween(config) {
    return new Promise((onComplete) => this.tweens.add({ ...config, onComplete }));
  }

  #spriteAt(name) {
    return this.#sprites[parseCell(this.#state, name)];
  }

  #setScore(score) {
    this.#score = score;
    this.#say(`Score ${score}`);
  }
}
