import { Application, Particle, ParticleContainer, Texture, Ticker } from 'pixi.js';
import { drawSprite, SIZE, step, swarm } from './swarm.js';

async function main() {
  const app = new Application();
  await app.init({ width: SIZE, height: SIZE, preference: 'webgl', antialias: false });
  // It serves pointer events and housekeeping, which this scene does without.
  Ticker.system.stop();
  document.body.append(app.canvas);

  const texture = Texture.from(drawSprite());
  const particles = swarm.map(() => new Particle({ texture, anchorX: 0.5, anchorY: 0.5 }));
  const dynamicProperties = { position: true, rotation: true, vertex: false, uvs: false, color: false };
  const container = new ParticleContainer({ texture, dynamicProperties });
  container.addParticle(...particles);
  app.stage.addChild(container);

  app.ticker.add(() => {
    step();
    for (let index = 0; index < swarm.length; index++) {
      const { x, y, angle } = swarm[index];
      const particle = particles[index];
      particle.x = x;
      particle.y = y;
      particle.rotation = angle;
    }
  });
}

void main();
