import { FrameLoop } from '../../../../src/render/frame-loop.ts';
import { Quads } from '../../../../src/render/quads.ts';
import { Surface } from '../../../../src/render/surface.ts';
import { drawSprite, SIZE, SPRITE, step, swarm } from './swarm.js';

const atlas = drawSprite();
const sprite = { x: 0, y: 0, width: SPRITE, height: SPRITE };
const quads = new Quads();
const surface = new Surface();
document.body.append(surface.element);

new FrameLoop(() => {
  step();
  quads.clear();
  for (let index = 0; index < swarm.length; index++) {
    const { x, y, angle } = swarm[index];
    quads.add(sprite, x, y, 1, 1, angle);
  }
  surface.paint({ quads, atlas, width: SIZE, height: SIZE });
  return true;
}).requestFrame();
