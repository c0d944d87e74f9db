// The ways to put a stage on the board.

import { isUnplayed, type Save } from '../../../../app/storage/save.ts';
import { msg, str } from '../../../../app/text.ts';
import { quote } from '../../../../core/error-messages.ts';
import { FIRST_STAGE_ID } from '../../rules/journey/first-stage.ts';
import { type JourneyStage, looksLikeStageId, stages } from '../../search/journey/stages.ts';
import { formatSetupQuery, type ModeRoute } from '../routes.ts';
import { slotFor } from '../save.ts';
import { newGame } from '../session.ts';
import type { TurnApp } from '../turn-app.ts';
import { loadProgress, stageWithId } from './progress.ts';

const SLOT = slotFor('journey');

function routeTo({ id, stage }: JourneyStage): ModeRoute {
  return { mode: 'journey', link: formatSetupQuery({ stage: id }), stage };
}

/** Goes on with the stage's unfinished try, or starts another. */
export function playStage({ app, screen, session }: TurnApp, stage: JourneyStage): Promise<void> {
  const route = routeTo(stage);
  return app.switchTo(screen, async () => {
    const save = await session.autosave.findLinked(SLOT, route.link);
    await (save && !save.over ? session.open(route) : session.start(newGame(route)));
  });
}

/** The stage that was played last, if it is unfinished. */
export async function findStageInProgress(turn: TurnApp): Promise<Save | undefined> {
  const save = await turn.session.autosave.find(SLOT);
  return save && !save.over && !isUnplayed(save) ? save : undefined;
}

async function openNextStage(turn: TurnApp, signal: AbortSignal): Promise<void> {
  if (await findStageInProgress(turn)) return turn.open({ mode: 'journey', link: '' }, signal);
  const next = (await loadProgress(turn.app)).next ?? stages.at(-1);
  if (next && !signal.aborted) await playStage(turn, next);
}

/** Opens the stage whose id or text is in `link`. An empty link opens the one in progress, or the next. */
export async function openJourney(turn: TurnApp, link: string, signal: AbortSignal): Promise<void> {
  if (!link) return openNextStage(turn, signal);
  const fields = new URLSearchParams(link);
  // A seed by itself is for everyone to play the same tiles, so it takes the stage that everyone has.
  const given = fields.get('stage')?.trim() || FIRST_STAGE_ID;
  if (!looksLikeStageId(given)) return turn.open({ mode: 'journey', link }, signal);

  const stage = stageWithId(given.toLowerCase());
  const name = quote(given);
  if (!stage) throw new Error(msg(str`There is no stage called ${name}. The link may be cut short.`));
  fields.set('stage', stage.id);
  return turn.open({ ...routeTo(stage), link: fields.toString() }, signal);
}
