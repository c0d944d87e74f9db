import { FIRST_STAGE } from '../../rules/journey/first-stage.ts';
import { LAMPS } from './worlds/1-lamps.ts';
import { CRATES } from './worlds/2-crates.ts';
import { SHAPES } from './worlds/3-shapes.ts';
import { SHIELDS } from './worlds/4-shields.ts';
import { MIRRORS } from './worlds/5-mirrors.ts';
import { GEARS } from './worlds/6-gears.ts';
import { LOCKS } from './worlds/7-locks.ts';
import { FINALE } from './worlds/8-finale.ts';

export interface JourneyStage {
  /** Such as `mirrors-7`. Saved progress and links hold it, so it stays with its stage when that is tuned again. */
  readonly id: string;
  /** From 1 to 8. */
  readonly world: number;
  readonly name: string;
  /** Its text, in the standard spelling. */
  readonly stage: string;
}

export interface World {
  /** From 1. */
  readonly number: number;
  readonly name: string;
  readonly about: string;
  readonly stages: readonly JourneyStage[];
}

/** A world's stages are numbered in order, so a new one goes at its end. */
const WORLDS = [
  { name: 'Lamps', about: 'Matched tiles fly the way they point.', texts: [FIRST_STAGE, ...LAMPS] },
  { name: 'Crates', about: 'Four in a line fly low, and break crates.', texts: CRATES },
  { name: 'Shapes', about: 'Tiles fall and fly across holes.', texts: SHAPES },
  { name: 'Shields', about: 'They stop any flight, and break from one side.', texts: SHIELDS },
  { name: 'Mirrors', about: 'They bend a flight. Tap one to flip it.', texts: MIRRORS },
  { name: 'Gears', about: 'A geared tile turns its neighbours back.', texts: GEARS },
  { name: 'Locks', about: 'Misses lock tiles, and some arrive locked.', texts: LOCKS },
  { name: 'Finale', about: 'Everything together.', texts: FINALE },
];

export const worlds: readonly World[] = WORLDS.map(({ name, about, texts }, index) => ({
  number: index + 1,
  name,
  about,
  stages: texts.map((text, place) => ({
    id: `${name.toLowerCase()}-${place + 1}`,
    world: index + 1,
    name: text.match(/name (.*)/)?.[1] ?? '',
    stage: text.trim(),
  })),
}));

/** Every stage, in playing order. */
export const stages: readonly JourneyStage[] = worlds.flatMap((world) => world.stages);

const TUTORIAL_STAGES = 3;

/** Whether it is one of the first stages of all, which teach turning and matching. */
export function isTutorial(stage: JourneyStage): boolean {
  return stages.indexOf(stage) < TUTORIAL_STAGES;
}

/** This many losses open the next stage too, so that no stage can block the way. */
export const LOSSES_TO_PASS = 3;

/** Whether a text is meant as a stage's id. No stage's own text is a single word. */
export const looksLikeStageId = (text: string): boolean => /^[\w-]+$/.test(text);
