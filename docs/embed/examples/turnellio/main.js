// After Tonypa's Turnellio, and Emanuele Feronato's port of it.
import Phaser from 'phaser';
import { Match3 } from 'tileturn/match3';

const SIZE = 100;
const COLOURS = [0xff6b6b, 0xffc94d, 0x4dd4a0, 0x6aa9ff];
const ARROW = [50, 20, 78, 52, 61, 52, 61, 78, 39, 78, 39, 52, 22, 52];
const status = document.querySelector('p');
const seed = new URLSearchParams(location.search).get('seed') ?? Math.random();

const positionOf = ({ row, column }) => ({ x: (column + 0.5) * SIZE, y: (row + 0.5) * SIZE });

class Turnellio extends Phaser.Scene {
  preload() {
    const arrow = new Phaser.Geom.Polygon(ARROW).points;
    const pen = this.make.graphics();
    pen.fillStyle(0xffffff).fillRoundedRect(4, 4, 92, 92, 18).fillStyle(0x303030).fillPoints(arrow, true);
    pen.generateTexture('free', SIZE, SIZE).clear();
    pen.fillStyle(0x383838).fillRoundedRect(4, 4, 92, 92, 18).fillStyle(0xffffff).fillPoints(arrow, true);
    pen.generateTexture('locked', SIZE, SIZE).destroy();
  }

  create() {
    this.deal(seed);
    this.input.on('pointerdown', async ({ x, y }) => {
      if (status.ariaBusy === 'true') return;
      if (this.isOver()) return this.deal(Math.random());
      const cell = { row: Math.floor(y / SIZE), column: Math.floor(x / SIZE) };
      if (!this.board.has(cell) || this.board.at(cell).locked) return;
      status.ariaBusy = 'true';
      await this.play(cell);
      status.textContent = `Score ${this.score}${this.isOver() ? '. Tap to play again.' : ''}`;
      status.ariaBusy = 'false';
    });
  }

  deal(seed) {
    for (const cell of this.board?.cells ?? []) this.board.at(cell).data.destroy();
    this.board = new Match3({ rows: 8, columns: 7, kinds: 4, seed });
    for (const cell of this.board.cells) this.addSprite(this.board.at(cell), cell);
    this.score = 0;
    status.textContent = 'Tap an arrow to line up three. A miss locks five.';
    status.ariaBusy = 'false';
  }

  addSprite(tile, cell) {
    const { x, y } = positionOf(cell);
    tile.data = this.add.image(x, y, 'free').setTint(COLOURS[tile.kind]);
    tile.data.angle = 90 * tile.kind;
  }

  async play(cell) {
    const tile = this.board.turn(cell);
    await this.animate(tile.data, { angle: '+=90', duration: 130 });
    tile.data.setTint(COLOURS[tile.kind]);
    if (this.board.matches().length === 0) return this.lockFive();
    for (const { number, removed, fallen, added } of this.board.cascade()) {
      this.score += 10 * removed.length * number;
      const sprites = removed.map(({ tile }) => tile.data);
      await this.animate(sprites, { scale: 0, duration: 200, ease: 'Back.easeIn' });
      for (const sprite of sprites) sprite.destroy();
      for (const { tile, from } of added) this.addSprite(tile, from);
      await Promise.all([...fallen, ...added].map((movement) => this.drop(movement)));
    }
  }

  lockFive() {
    const cells = Array.from({ length: 5 }, () => this.board.lockRandom()).filter(Boolean);
    const sprites = cells.map((cell) => this.board.at(cell).data.setTexture('locked'));
    return this.animate(sprites, { scale: { from: 1.25, to: 1 }, duration: 200 });
  }

  drop({ tile, from, to }) {
    const duration = 170 * Math.sqrt(to.row - from.row);
    return this.animate(tile.data, { ...positionOf(to), duration, ease: 'Quad.easeIn' });
  }

  animate(targets, tween) {
    return new Promise((onComplete) => this.tweens.add({ targets, onComplete, ...tween }));
  }

  isOver() {
    return this.board.cells.every((cell) => this.board.at(cell).locked);
  }
}

new Phaser.Game({
  parent: 'board',
  backgroundColor: '#171b2c',
  scale: {
    width: 7 * SIZE,
    height: 8 * SIZE,
    mode: Phaser.Scale.FIT,
    autoCenter: Phaser.Scale.CENTER_HORIZONTALLY,
  },
  scene: Turnellio,
});
