import Phaser from 'phaser';
import { drawSprite, SIZE, step, swarm } from './swarm.js';

let sprites;

function create() {
  this.textures.addCanvas('sprite', drawSprite());
  // An Image is a Sprite without the animation component, and the cheaper of the two.
  sprites = swarm.map(() => this.add.image(0, 0, 'sprite'));
}

function update() {
  step();
  for (let index = 0; index < swarm.length; index++) {
    const { x, y, angle } = swarm[index];
    const sprite = sprites[index];
    sprite.x = x;
    sprite.y = y;
    sprite.rotation = angle;
  }
}

new Phaser.Game({
  type: Phaser.WEBGL,
  width: SIZE,
  height: SIZE,
  scene: { create, update },
  render: { antialiasGL: false },
  audio: { noAudio: true },
  disablePreFX: true,
  disablePostFX: true,
  banner: false,
});
