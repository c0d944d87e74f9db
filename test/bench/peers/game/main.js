// Classic Turn as a Phaser 3 game would ordinarily be written. It has no particles, sound, saves or undo.
import Phaser from 'phaser';
import { start } from '../../../../src/games/turn/rules/index.ts';
import { fitLayout } from '../../../../src/games/turn/view/layout.ts';
import { BoardScene } from './board-scene.js';

const parent = document.querySelector('main');
const status = document.querySelector('output');
const state = start({ mode: 'classic', seed: parent.dataset.seed });
const layout = fitLayout(state, false, parent.clientWidth * devicePixelRatio, Infinity);
const scene = new BoardScene(state, layout, (text) => {
  status.textContent = text;
});

new Phaser.Game({
  type: Phaser.WEBGL,
  parent,
  scene,
  backgroundColor: '#1b1e2e',
  scale: { width: layout.width, height: layout.height, zoom: 1 / devicePixelRatio },
  // Whatever this game does not use is off, so that Phaser is not charged for it.
  render: { antialiasGL: false },
  audio: { noAudio: true },
  disablePreFX: true,
  disablePostFX: true,
  banner: false,
});

// The benchmark reads it as it reads a <turn-board>.
Object.defineProperties(parent, {
  position: { get: () => scene.position },
  settled: { get: () => scene.settled },
});
