// Tiles in flight, their trails, and the flare or the splinters where they hit.
import { clamp, easeOut, mix, progress } from '../../../../render/easing.ts';
import type { Sprite } from '../../../../render/quads.ts';
import type { Scene } from '../art.ts';
import { centreX, centreY } from '../layout.ts';
import { forFace } from '../shapes.ts';
import type { FlightTrack, Place, Step } from '../timeline.ts';
import { drawLineFrom, rimPlace } from './draw-stage.ts';

/** In cells. */
const TRAIL_LENGTH = 3;
const TRAIL_STEP = 0.16;
const BURST_MS = 480;
const BURST_PARTS = 10;
const LINE_MS = 600;
/** A wave with more flights than this is drawn without trails, which would hide the board. */
const MOST_TRAILS = 24;

/** Where a flight is after it has gone a distance, in cells. */
function pointAt({ cells, length }: FlightTrack, distance: number): Step {
  const index = Math.min(Math.floor(distance), cells.length - 1);
  const from = forFace(cells, index);
  const to = cells[index + 1] ?? rimPlace(from, from.face);
  const share = (distance - index) / (Math.min(1, length - index) || 1);
  return { column: mix(from.column, to.column, share), row: mix(from.row, to.row, share), face: from.face };
}

function addAt(
  { quads, layout }: Scene,
  sprite: Sprite,
  at: Place,
  opacity: number,
  scale: number,
  angle = 0,
): void {
  quads.add(sprite, centreX(layout, at.column), centreY(layout, at.row), opacity, scale, angle);
}

/** With reduced motion, a flight is a line that fades. */
function drawLine(scene: Scene, flight: FlightTrack, time: number): void {
  const opacity = 1 - progress({ start: flight.start, duration: LINE_MS }, time);
  for (const step of flight.cells.slice(0, Math.ceil(flight.length))) drawLineFrom(scene, step, opacity);
}

function drawTrail(scene: Scene, flight: FlightTrack, flown: number): void {
  const { stage, faces } = scene.art;
  const width = flight.low ? 1.35 : 0.85;
  for (let behind = TRAIL_LENGTH; behind > 0; behind -= TRAIL_STEP) {
    const distance = flown - behind;
    if (!stage || distance < 0 || distance > flight.length) continue;
    const at = pointAt(flight, distance);
    const strength = 1 - behind / TRAIL_LENGTH;
    addAt(scene, forFace(stage.faces, at.face).glow, at, 0.75 * strength, width * mix(0.4, 1, strength));
    addAt(scene, forFace(faces, at.face).flash, at, 0.5 * strength, 0.3 * width * strength);
  }
}

function drawFlyingTile(scene: Scene, flight: FlightTrack, flown: number): void {
  const at = pointAt(flight, flown);
  const { free, flash } = forFace(scene.art.faces, at.face);
  // It shrinks into its lamp, and fades if it meets none.
  const arriving = clamp(1 - (flight.length - flown));
  const scale = (flight.low ? 1.05 : 1.15) * mix(1, 0.55, arriving);
  const opacity = flight.end === 'rim' || flight.end === 'loop' ? 1 - arriving ** 2 : 1;
  addAt(scene, free, at, opacity, scale);
  addAt(scene, flash, at, 0.3 * opacity, scale);
}

/** `size` is how far the parts fly, in cells. */
function drawBurst(scene: Scene, at: Step, part: Sprite | undefined, size: number, done: number): void {
  const { stage, faces } = scene.art;
  if (!stage || done === 0 || done === 1) return;
  const spread = easeOut(done);
  addAt(scene, forFace(stage.faces, at.face).glow, at, 1.5 * (1 - done), size * mix(0.8, 2.4, spread));
  for (let index = 0; index < BURST_PARTS; index++) {
    const angle = (2 * Math.PI * index) / BURST_PARTS + at.column;
    const reach = size * spread * (index % 2 ? 1 : 0.65);
    const place = { column: at.column + reach * Math.cos(angle), row: at.row + reach * Math.sin(angle) };
    addAt(
      scene,
      part ?? forFace(faces, at.face).spark,
      place,
      2.5 * (1 - done),
      1 - 0.5 * done,
      angle + 5 * done,
    );
  }
}

function drawImpacts(scene: Scene, flight: FlightTrack, time: number): void {
  const { start, msPerCell, length, end, breaks, cells } = flight;
  function burst(distance: number, size: number, part?: Sprite): void {
    const done = progress({ start: start + distance * msPerCell, duration: BURST_MS }, time);
    drawBurst(scene, pointAt(flight, distance), part, size, done);
  }
  const brokeShield = end === 'shield' && breaks.includes(cells.length - 1);
  for (const distance of breaks) {
    if (!brokeShield || distance < cells.length - 1) burst(distance, 1.1, scene.art.pieces?.chip);
  }
  if (end === 'lamp' || brokeShield) burst(length, 1.1);
  else if (end === 'shield') burst(length - 0.45, 0.35);
}

export function drawFlights(scene: Scene, flights: readonly FlightTrack[], time: number): void {
  const launched = flights.filter(({ start }) => time >= start);
  if (scene.reducedMotion) {
    for (const flight of launched) drawLine(scene, flight, time);
    return;
  }
  const flownBy = (flight: FlightTrack): number => (time - flight.start) / flight.msPerCell;
  if (flights.length <= MOST_TRAILS) for (const flight of launched) drawTrail(scene, flight, flownBy(flight));
  for (const flight of launched) {
    if (flownBy(flight) < flight.length) drawFlyingTile(scene, flight, flownBy(flight));
    drawImpacts(scene, flight, time);
  }
}
