// The player's finished games, and which seat of each was theirs.
import * as v from 'valibot';
import { loadSaves, uncheckedRecordOf } from '../../../../app/storage/all-saves.ts';
import type { Save } from '../../../../app/storage/save.ts';
import { streamKey } from '../../../../core/random.ts';
import { isSignedIn } from '../../../../online/signed-in.ts';
import { checkPlayers, humanSeats } from '../../rules/players.ts';
import type { Player } from '../../rules/state.ts';
import { loadUnfinished } from '../fair-play.ts';
import { loadOnlinePlay } from '../online/load.ts';
import { SAVE_FORMAT } from '../save-format.ts';
import type { WordsApp } from '../words-app.ts';
import type { TrainedGame } from './store.ts';

/** One seat of a finished game. It is the player's if it has no `player`, or if that is one of their names. */
export interface FinishedSeat extends Pick<TrainedGame, 'id' | 'time' | 'player' | 'saved'> {
  seat: number;
  /** An online game's may have to be fetched. It gives undefined if the server no longer has it. */
  loadRecord(): Promise<string | undefined>;
}

function playersOf(save: Save): Player[] {
  try {
    return checkPlayers(v.parse(v.object({ players: v.unknown() }), uncheckedRecordOf(save)?.setup).players);
  } catch {
    return [];
  }
}

/** The one person among computers is the player. Where there are several people, only a name can tell. */
function seatsOf(save: Save): FinishedSeat[] {
  const players = playersOf(save);
  const people = humanSeats(players);
  return people
    .filter((seat) => people.length === 1 || players[seat]?.name)
    .map((seat) => ({
      // A backup changes a save's id, but neither of these.
      id: `local ${save.began} ${streamKey(save.record, 'training')} ${seat}`,
      time: save.began,
      ...(people.length > 1 && { player: players[seat]?.name, saved: save.saved }),
      seat,
      loadRecord: async () => save.record,
    }));
}

/** Without the online code, the games of this device are still worth having. */
async function listOnline(words: WordsApp): Promise<FinishedSeat[]> {
  const online = isSignedIn() ? await loadOnlinePlay(words).catch(() => undefined) : undefined;
  if (!online) return [];
  const { games } = online.client;
  return games
    .all()
    .filter(({ over }) => over)
    .map(({ id, updated, seat }) => ({
      id: `online ${id} ${seat}`,
      time: updated,
      seat,
      loadRecord: async () => games.view(id)?.record ?? (await games.fetch(id))?.record,
    }));
}

/** `seats` are the latest first. `underWay` has the `time` of each unfinished game. */
export async function listFinishedSeats(
  words: WordsApp,
): Promise<{ seats: FinishedSeat[]; underWay: Set<number> }> {
  const [saves, unfinished, online] = await Promise.all([
    loadSaves(words.app, SAVE_FORMAT.id),
    loadUnfinished(words),
    listOnline(words),
  ]);
  const underWay = new Set(unfinished.map(({ began }) => began));
  const local = saves.filter(({ began }) => !underWay.has(began)).flatMap(seatsOf);
  return { seats: [...local, ...online].sort((one, other) => other.time - one.time), underWay };
}
