// Online games in the statistics. The server sums them up, and the device keeps the last totals for when it is offline.
import * as v from 'valibot';
import type { OnlineStatistics } from '../../../../app/game.ts';
import { msg } from '../../../../app/text.ts';
import { isPermanentRefusal } from '../../../../online/api.ts';
import type { Totals } from '../../../../online/ratings.ts';
import { RetryingJob } from '../../../../online/retry.ts';
import { APP_URL } from '../../../../online/signed-in.ts';
import { readItem, removeItem, writeItem } from '../../../../ui/web-storage.ts';
import type { WordsClient } from './client.ts';

const KEY = `online-totals ${APP_URL.pathname}`;

const Kept = v.object({
  version: v.literal(1),
  player: v.string(),
  /** The latest `updated` of the finished games that were known when the totals were asked for. */
  covers: v.number(),
  totals: v.object({
    games: v.number(),
    won: v.number(),
    turns: v.number(),
    playedOut: v.number(),
    points: v.number(),
    best: v.number(),
  }),
});
type Kept = v.InferOutput<typeof Kept>;

function readKept(): Kept | undefined {
  const text = readItem('localStorage', KEY);
  const result = v.safeParse(v.pipe(v.string(), v.parseJson(), Kept), text);
  return result.success ? result.output : undefined;
}

/** Asks for the totals whenever a game ends, and forgets them when the player signs out. */
export class OnlineTotals extends EventTarget implements OnlineStatistics {
  readonly #fetching = new RetryingJob(() => this.#fetch());
  #kept = readKept();
  #player = this.#kept?.player;
  /** What the totals will cover once they have come. */
  #wanted = this.#kept?.covers ?? 0;

  constructor(private readonly client: WordsClient) {
    super();
    client.addEventListener('change', () => this.#follow());
    this.#follow();
  }

  /** Games may have ended on another device, and been taken off the list there. */
  refresh(): void {
    void this.#fetching.run();
  }

  read(): ReturnType<OnlineStatistics['read']> {
    const kept = this.#kept;
    if (!kept?.totals.games || kept.player !== this.client.identity.player?.id) return undefined;
    const { games, won, turns, playedOut, points, best } = kept.totals;
    return {
      turns,
      figures: [[msg('Online wins'), won]],
      row: { name: msg('Online'), played: games, finished: playedOut, points, best },
    };
  }

  #follow(): void {
    const { identity, stores, games } = this.client;
    // Storage that has not been read may still hold the player whose totals are kept.
    if (stores.isLoaded && this.#player !== identity.player?.id) {
      this.#player = identity.player?.id;
      this.#kept = undefined;
      this.#wanted = 0;
      if (readKept()?.player !== this.#player) removeItem('localStorage', KEY);
    }
    const latest = Math.max(0, ...games.all().flatMap(({ over, updated }) => (over ? [updated] : [])));
    if (!identity.player || latest <= this.#wanted) return;
    this.#wanted = latest;
    this.refresh();
  }

  async #fetch(): Promise<void> {
    const { identity, stores } = this.client;
    const [player, covers] = [identity.player?.id, this.#wanted];
    if (!player) return;
    const totals = await identity.ask<Totals>('GET', 'me/totals').catch((error: unknown) => {
      if (!isPermanentRefusal(error)) throw error;
    });
    if (!totals || identity.player?.id !== player) return;
    this.#kept = { version: 1, player, covers, totals };
    if (stores.isLoaded) writeItem('localStorage', KEY, JSON.stringify(this.#kept));
    this.dispatchEvent(new Event('change'));
  }
}
