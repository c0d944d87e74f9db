// Training in a backup: each game that gave positions, with their schedules.
import * as v from 'valibot';
import type { BackupAttachments } from '../../../../app/game.ts';
import { onDemand } from '../../../../app/on-demand.ts';
import { msg, plural, str } from '../../../../app/text.ts';
import { quote } from '../../../../core/error-messages.ts';
import { describeWordsNotLoaded } from '../load.ts';
import { isFromNewerVersion, isOwnSeat, readGames, setOwnName, storeGame, TrainedGame } from './store.ts';

const loadRules = onDemand(() => import('../../search/training-position.ts'), describeWordsNotLoaded);

/** `isNameOff` is set if the player has turned off the name of its seat. */
const BackedUpGame = v.object({ ...TrainedGame.entries, isNameOff: v.optional(v.boolean()) });
type BackedUpGame = v.InferOutput<typeof BackedUpGame>;

async function listGames(): Promise<{ items: BackedUpGame[]; isComplete: boolean }> {
  const { games, isComplete } = await readGames();
  const withPositions = new Set(
    games.filter(({ positions }) => positions.length > 0).map(({ time }) => time),
  );
  const items = games
    // A correction that gives no positions still takes away those that it supersedes.
    .filter(({ positions, saved, time }) => positions.length > 0 || (saved && withPositions.has(time)))
    .map((game) => (isOwnSeat(game) ? game : { ...game, isNameOff: true }));
  return { items, isComplete };
}

function parseGame(item: unknown): BackedUpGame {
  if (isFromNewerVersion(item))
    throw new Error(
      msg('It is from a newer version of Tileturn. Update to open it.', {
        id: 'newer-training',
        desc: 'Of one game’s training in a backup.',
      }),
    );
  const { success, output, issues } = v.safeParse(BackedUpGame, item, { abortEarly: true });
  if (success) return output;
  const field = quote(v.getDotPath(issues[0]) ?? 'version');
  throw new Error(msg(str`Its ${field} is missing or damaged.`));
}

export const TRAINING_ATTACHMENTS: BackupAttachments = {
  key: 'training',
  describeCount: (count) =>
    plural(msg('the training from {count} game | the training from {count} games'), { count }),
  describeRefusal: (number, cause) => msg(str`Training ${number}: ${cause}`),
  describeMissing: () =>
    msg('Any training that could not be read, or is from a newer version of Tileturn, is missing from it.'),
  // Each is checked by itself, so that one from a newer version does not keep the games out.
  schema: v.unknown(),
  list: () => listGames().catch(() => ({ items: [], isComplete: false })),
  async check(item) {
    const { isNameOff, ...game } = parseGame(item);
    const { checkMiss } = await loadRules();
    for (const position of game.positions) checkMiss(position);
    return async () => {
      if (game.player !== undefined && !isNameOff) setOwnName(game.player, true);
      await storeGame(game);
    };
  },
};
