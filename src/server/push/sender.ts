import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import type { Seen } from '../../online/push-protocol.ts';
import { extendDeadlinesAfterOutage } from '../games/outages.ts';
import type { Log } from '../log.ts';
import type { Settings } from '../settings.ts';
import type { Store } from '../store/store.ts';
import type { NoticeRow } from '../store/tables.ts';
import { DAY, HOUR, MINUTE, SECOND } from '../time.ts';
import { claim, findSeen, isAnyDue, putOff, remove, type SeenBy } from './claims.ts';
import { type Answer, type Push, PushClient } from './delivery.ts';
import { draftPushes } from './drafts.ts';
import { serviceOf } from './services.ts';
import { dropSubscriptions } from './subscriptions.ts';
import { contactFrom, readKeys } from './vapid.ts';

const BATCH = 50;
/** With this many requests under way, a service's notices stay in the queue, where they hold up no other's. */
const BUSY_AT = 100;
const MOST_TRIES = 20;
const MOST_SEEN = 2000;
const FINISH_WITHIN = 2 * SECOND;

const backOff = (tries: number): number =>
  Math.min(HOUR, SECOND * 2 ** (tries - 1)) * (0.75 + Math.random() / 4);

/** Sends the queue's notices, outside any move's transaction. One whose outcome is lost is sent again after its lease. */
export class NoticeSender {
  /** Since this instance started. */
  readonly outcomes: Record<Answer['outcome'] | 'stale', number> = {
    sent: 0,
    retried: 0,
    gone: 0,
    dropped: 0,
    stale: 0,
  };
  readonly #client: PushClient;
  /** By service. */
  readonly #underWay = new Map<string, Set<Promise<void>>>();
  readonly #lastLogged = new Map<string, number>();
  /** These four wait to be written together. */
  readonly #seen = new Map<string, SeenBy>();
  readonly #finished: string[] = [];
  readonly #later: { id: string; due: number }[] = [];
  readonly #goneEndpoints: string[] = [];

  constructor(
    private readonly store: Store,
    private readonly settings: Settings,
    private readonly log: Log,
  ) {
    this.#client = new PushClient(contactFrom(settings.publicUrl?.href));
  }

  /** Cancels the player's notices of what a page of theirs has on screen. */
  noteSeen(player: string, { id, revision }: Seen): void {
    const key = `${id} ${player}`;
    const known = this.#seen.get(key);
    if (known ? revision > known.revision : this.#seen.size < MOST_SEEN)
      this.#seen.set(key, { player, id, revision });
  }

  /** Starts the requests for all that is due. It waits for no answer. */
  async sendDue(stopping: AbortSignal): Promise<void> {
    let claimed: NoticeRow[];
    do {
      claimed = await this.#settleAndClaim(BATCH);
      if (claimed.length > 0) await this.#start(claimed);
    } while (claimed.length >= BATCH && !stopping.aborted);
  }

  /** What is not answered in a moment goes back to the queue. */
  async stop(): Promise<void> {
    const answered = Promise.all([...this.#underWay.values()].flatMap((requests) => [...requests]));
    await Promise.race([answered, sleep(FINISH_WITHIN, undefined, { ref: false })]);
    this.#client.close();
    await answered;
    await this.#settleAndClaim(0).catch((error: unknown) =>
      this.log.error('chore-failed', error, { chore: 'notices' }),
    );
  }

  /** It is one commit, and none while there is nothing to do. */
  async #settleAndClaim(most: number): Promise<NoticeRow[]> {
    const { store } = this;
    const seen = [...this.#seen.values()];
    this.#seen.clear();
    const finished = this.#finished.splice(0);
    await dropSubscriptions(store, this.#goneEndpoints.splice(0));
    finished.push(...(await findSeen(store.db, seen)));
    const later = new Map<number, string[]>();
    for (const { id, due } of this.#later.splice(0)) later.set(due, [...(later.get(due) ?? []), id]);
    const busy = [...this.#underWay].filter(([, { size }]) => size >= BUSY_AT).map(([service]) => service);
    const isClaiming = most > 0 && (await isAnyDue(store.db, busy));
    if (!isClaiming && finished.length === 0 && later.size === 0) return [];
    return store.write(async ({ db }) => {
      await remove(db, finished);
      for (const [due, ids] of later) await putOff(db, ids, due);
      return isClaiming ? claim(db, most, busy) : [];
    });
  }

  async #start(notices: NoticeRow[]): Promise<void> {
    // Otherwise a turn whose deadline passed during an outage would seem to be over.
    await extendDeadlinesAfterOutage(this.store);
    const keys = await readKeys(this.store);
    for (const { notice, push, laterAt } of await draftPushes(this.store.db, notices)) {
      if (laterAt) {
        this.#putOff(notice, laterAt);
      } else if (push && serviceOf(push.subscription.endpoint, this.settings.pushServices)) {
        // Encrypting takes about a millisecond, so moves are let in between.
        await nextTurn();
        const requests = this.#underWay.get(notice.service) ?? new Set();
        const request: Promise<void> = this.#client.send(push, keys).then((answer) => {
          requests.delete(request);
          this.#takeAnswer(notice, push, answer);
        });
        this.#underWay.set(notice.service, requests.add(request));
      } else {
        // The host may have taken a service off the list since the device subscribed.
        this.outcomes[push ? 'dropped' : 'stale']++;
        this.#finished.push(notice.id);
      }
    }
  }

  #takeAnswer(notice: NoticeRow, { subscription }: Push, answer: Answer): void {
    const { cause, wait = 0 } = answer;
    const outcome = answer.outcome === 'retried' && notice.tries >= MOST_TRIES ? 'dropped' : answer.outcome;
    this.outcomes[outcome]++;
    if (outcome === 'retried')
      this.#putOff(notice, Date.now() + Math.max(backOff(notice.tries), Math.min(wait, DAY)));
    else this.#finished.push(notice.id);
    if (outcome === 'gone') this.#goneEndpoints.push(subscription.endpoint);
    else if (outcome !== 'sent') this.#logFailure(subscription.service, cause);
  }

  /** To a whole second, so that many share a statement. */
  #putOff({ id }: NoticeRow, until: number): void {
    this.#later.push({ id, due: Math.ceil(until / SECOND) * SECOND });
  }

  #logFailure(service: string, cause: string): void {
    if (Date.now() - (this.#lastLogged.get(service) ?? 0) < MINUTE) return;
    this.#lastLogged.set(service, Date.now());
    this.log.warn('notice-failed', { service, cause });
  }
}
