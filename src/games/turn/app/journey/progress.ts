// How far the player has come. It is worked out from the saves, so a backup carries it and two devices' progress merges.

import type { App } from '../../../../app/app.ts';
import { loadSaves, uncheckedRecordOf } from '../../../../app/storage/all-saves.ts';
import type { Save } from '../../../../app/storage/save.ts';
import { parseStage } from '../../rules/journey/parse-stage.ts';
import { MOST_STARS, type Stage, starsForWin } from '../../rules/journey/stage.ts';
import { GAME } from '../../rules/modes.ts';
import {
  type JourneyStage,
  LOSSES_TO_PASS,
  stages,
  type World,
  worlds,
} from '../../search/journey/stages.ts';

const BY_ID = new Map(stages.map((stage) => [stage.id, stage]));
/** Many saves hold the same text, and checking that its goals can be reached takes a while. */
const parsed = new Map<string, Stage>();

/** A stage as it starts. Throws an Error naming what is wrong with the text. */
export function stageOf(text: string): Stage {
  const stage = parsed.get(text) ?? parseStage(text).stage;
  parsed.set(text, stage);
  return stage;
}

export function stageWithId(id: string | null): JourneyStage | undefined {
  return BY_ID.get(id ?? '');
}

/** The stage of the map that a game counts for. Only the id in its link says so, since a text may be tuned or copied. */
export function stagePlayedIn({ mode, side, link }: Save): JourneyStage | undefined {
  return mode === 'journey' && !side ? stageWithId(new URLSearchParams(link).get('stage')) : undefined;
}

/** From 1, through all the worlds. */
export const numberOf = (stage: JourneyStage): number => stages.indexOf(stage) + 1;
export const stageAfter = (stage: JourneyStage): JourneyStage | undefined => stages[numberOf(stage)];

export function worldOf(stage: JourneyStage): World {
  const world = worlds[stage.world - 1];
  if (!world) throw new RangeError(`There is no world ${stage.world}.`);
  return world;
}

/** The most turns that a win may take, to earn that many stars. */
export function turnsForStars({ turns, stars: [two, three] }: Stage, stars: number): number {
  return turns - (stars === MOST_STARS ? three : two);
}

/** By the stage as it was when the game was played. A damaged record earns none. */
export function starsEarnedIn(save: Save): number {
  const record = save.won && uncheckedRecordOf(save);
  if (!record) return 0;
  try {
    return starsForWin(stageOf(Object(record.setup).stage), save.turns, record.assisted);
  } catch {
    return 0;
  }
}

export class Progress {
  readonly #stars = new Map<JourneyStage, number>();
  /** When each lost try began. One that is undone and lost again is stored twice, and counts once. */
  readonly #losses = new Map<JourneyStage, Set<number>>();
  readonly #unfinished = new Map<JourneyStage, Save>();

  /** `saves` are the latest first. */
  constructor(saves: readonly Save[]) {
    for (const save of saves) {
      const stage = stagePlayedIn(save);
      if (!stage) continue;
      if (save.won) this.#stars.set(stage, Math.max(this.starsOf(stage), starsEarnedIn(save)));
      else if (save.over) this.#losses.set(stage, new Set(this.#losses.get(stage)).add(save.began));
      else if (!this.#unfinished.has(stage)) this.#unfinished.set(stage, save);
    }
  }

  /** The best of its wins, or 0. */
  starsOf(stage: JourneyStage): number {
    return this.#stars.get(stage) ?? 0;
  }

  lossesOf(stage: JourneyStage): number {
    return this.#losses.get(stage)?.size ?? 0;
  }

  /** The latest try that has moves and no ending. */
  unfinishedTry(stage: JourneyStage): Save | undefined {
    return this.#unfinished.get(stage);
  }

  /** Whether it has opened the stage after it. */
  isPassed(stage: JourneyStage): boolean {
    return this.starsOf(stage) > 0 || this.lossesOf(stage) >= LOSSES_TO_PASS;
  }

  /** A stage that has been played stays open, even if a link led to it or the win before it is deleted. */
  isOpen(stage: JourneyStage): boolean {
    const before = stages[stages.indexOf(stage) - 1];
    const isPlayed = this.starsOf(stage) > 0 || this.lossesOf(stage) > 0 || this.#unfinished.has(stage);
    return isPlayed || !before || this.isPassed(before);
  }

  countStars(among = stages): number {
    return among.reduce((sum, stage) => sum + this.starsOf(stage), 0);
  }

  hasWonAll(among = stages): boolean {
    return among.every((stage) => this.starsOf(stage) > 0);
  }

  /** The first stage not yet passed. After the last come those that were never won, and then those with stars to earn. */
  get next(): JourneyStage | undefined {
    return (
      stages.find((stage) => !this.isPassed(stage)) ??
      stages.find((stage) => this.starsOf(stage) === 0) ??
      stages.find((stage) => this.starsOf(stage) < MOST_STARS)
    );
  }
}

export async function loadProgress(app: App): Promise<Progress> {
  return new Progress(await loadSaves(app, GAME));
}
