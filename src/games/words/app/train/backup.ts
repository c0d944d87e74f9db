// Training in a backup: each game that gave positions, with their schedules.
import * as v from 'valibot';
import type { BackupAttachments } from '../../../../app/game.ts';
import { onDemand } from '../../../../app/on-demand.ts';
import { msg, plural, str } from '../../../../app/text.ts';
import { quote } from '../../../../core/error-messages.ts';
import { describeWordsNotLoaded } from '../load.ts';
import { isFromNewerVersion, readGames, setOwnName, storeGame, TrainedGame } from './store.ts';

const loadRules = onDemand(() => import('../../search/training-position.ts'), describeWordsNotLoaded);

function parseGame(item: unknown): TrainedGame {
  if (isFromNewerVersion(item))
    throw new Error(
      msg('It is from a newer version of Tileturn. Update to open it.', {
        id: 'newer-training',
        desc: 'Of one game’s training in a backup.',
      }),
    );
  const { success, output, issues } = v.safeParse(TrainedGame, item, { abortEarly: true });
  if (success) return output;
  const field = quote(v.getDotPath(issues[0]) ?? 'version');
  throw new Error(msg(str`Its ${field} is missing or damaged.`));
}

export const TRAINING_ATTACHMENTS: BackupAttachments = {
  key: 'training',
  describeCount: (count) =>
    plural(msg('the training from {count} game | the training from {count} games'), { count }),
  describeRefusal: (number, cause) => msg(str`Training ${number}: ${cause}`),
  describeMissing: () => msg('Your training is missing from it, because it could not be read.'),
  // Each is checked by itself, so that one from a newer version does not keep the games out.
  schema: v.unknown(),
  list: () =>
    readGames().then(
      ({ games }) => ({ items: games.filter(({ positions }) => positions.length > 0), isComplete: true }),
      () => ({ items: [], isComplete: false }),
    ),
  async check(item) {
    const game = parseGame(item);
    const { checkMiss } = await loadRules();
    for (const position of game.positions) checkMiss(position);
    return async () => {
      if (game.player !== undefined) setOwnName(game.player, true);
      await storeGame(game);
    };
  },
};
