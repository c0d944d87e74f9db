import { requestPersistence } from '../app/storage/persistence.ts';
import { randomId } from '../app/storage/save.ts';
import { coded, codedError } from '../core/coded-message.ts';
import { readForTab, writeForTab } from '../ui/web-storage.ts';
import type { RecoveryMethods } from './account-protocol.ts';
import { type Ask, hasKind, isPermanentRefusal, isUnreachable, RequestError, request } from './api.ts';
import type { Account, Invitation, SignedIn, SignInLink } from './protocol.ts';
import { RetryingJob } from './retry.ts';
import { BANNED, type Entry } from './safety.ts';
import { ME, type Stores } from './storage.ts';

type RecoveryProof = { code: string } | { credential: object };

/** The time allowed for a request that works through all of a player's games. */
const EVERY_GAME_MS = 300_000;

const signedOutError = (): RequestError =>
  new RequestError({ kind: 'signed-out', reason: coded('not-signed-in', 'This device is signed out.') });

/** Who this device plays as, and the requests made in that name. */
export class Identity {
  /** Whether the server has never heard of this device. It may be on the wrong database, so nothing is erased. */
  isUnknown = false;
  /** Whether the host has banned the player. A ban can be lifted, so nothing is erased. */
  isBanned = false;
  /** Whether the last request went unanswered. */
  isCutOff = false;
  /** For where web storage is blocked or full. */
  #linkKey?: string;

  constructor(
    private readonly api: URL,
    private readonly stores: Stores,
    private readonly deviceLabel: () => string,
    private readonly changed: () => void,
  ) {}

  get player(): SignedIn | undefined {
    return this.stores.player.get(ME);
  }

  readonly ask: Ask = async <Answer>(...[method, path, body]: Parameters<Ask>) => {
    const token = this.player?.token;
    const isCurrent = (): boolean => token !== undefined && token === this.player?.token;
    try {
      const answer = isCurrent() && (await this.#request<Answer>(method, path, body, token));
      // A late answer must not bring back what signing out has cleared.
      if (answer !== false && isCurrent()) {
        this.#setUnknown(false);
        this.#setBanned(false);
        return answer;
      }
    } catch (error) {
      if (isCurrent() && hasKind(error, 'unauthorised')) this.#setUnknown(true);
      if (isCurrent() && Object(error).code === BANNED) this.#setBanned(true);
      if (isCurrent() && hasKind(error, 'signed-out')) await this.forget();
      if (isCurrent()) throw error;
    }
    throw signedOutError();
  };

  /** Does nothing if the device turns out to have a player after all. */
  async create(name: string, entry: Entry = {}): Promise<void> {
    await this.stores.loading.run();
    if (this.player) return;
    const player = await this.#request<SignedIn>('POST', 'players', {
      name,
      device: this.deviceLabel(),
      ...entry,
    });
    if (!this.player) await this.#setPlayer(player);
  }

  /**
   * Until the new sign-in is stored, the server keeps the earlier one, and the device keeps the code's key. With that
   * key the same code can be used again if its answer is lost, even after a reload.
   */
  async signIn(code: string): Promise<void> {
    const before = this.player;
    const itemName = `online-link-key ${new URL('..', this.api).pathname}`;
    const key = readForTab(itemName) || this.#linkKey || randomId();
    this.#linkKey = key;
    writeForTab(itemName, key);
    const player = await this.#request<SignedIn>('POST', 'devices', {
      code,
      key,
      device: this.deviceLabel(),
    });
    await this.#replacePlayer(before, player, () => {
      this.#linkKey = undefined;
      writeForTab(itemName, '');
    });
  }

  /**
   * Signs in with a recovery code, or with a passkey's answer to `passkeyOptions`. Neither is used up, so `maySwitch` is
   * asked only once it has turned out to be another player's. Resolves with whether the device was signed in.
   */
  async recover(proof: RecoveryProof, maySwitch?: (name: string) => Promise<boolean>): Promise<boolean> {
    const before = this.player;
    const path = 'code' in proof ? 'recovery/code' : 'recovery/passkey';
    const player = await this.#request<SignedIn>('POST', path, { ...proof, device: this.deviceLabel() });
    if (before && before.id !== player.id && !(await maySwitch?.(player.name))) {
      void new RetryingJob(() => this.#revoke(player.token)).run();
      return false;
    }
    await this.#replacePlayer(before, player);
    return true;
  }

  passkeyOptions<Options>(): Promise<Options> {
    return this.#request('POST', 'recovery/passkey/options');
  }

  recoveryMethods(): Promise<RecoveryMethods> {
    return this.ask('GET', 'me/recovery');
  }

  /** All that the server holds on the player. */
  readData(): Promise<object> {
    return this.#request('GET', 'me/data', undefined, this.player?.token, EVERY_GAME_MS);
  }

  /**
   * Deletes the player of that id, unless the device has passed to another. It does not use `ask`, which drops an answer
   * that comes after a sign-out, and the socket signs the device out as soon as the deletion begins.
   */
  async deletePlayer(id: string): Promise<void> {
    if (id !== this.player?.id) throw signedOutError();
    const { token } = this.player;
    await this.#request('DELETE', 'me', undefined, token, EVERY_GAME_MS);
    if (token === this.player?.token) await this.forget();
  }

  invitation<Terms extends Invitation>(id: string, invite: string): Promise<Terms> {
    return this.#request('POST', `games/${id}/invitation`, { invite });
  }

  account(): Promise<Account> {
    return this.withName(this.ask('GET', 'me'));
  }

  rename(name: string): Promise<Account> {
    return this.withName(this.ask('PATCH', 'me', { name }));
  }

  /** A server of an earlier release gives none. */
  acceptName(name: string | undefined): void {
    if (this.player && name) void this.stores.player.set(ME, { ...this.player, name });
  }

  /** Takes the player's name from an answer, unless a newer one has come meanwhile. */
  async withName<Answer extends { name: string }>(asking: Promise<Answer>): Promise<Answer> {
    const before = this.player?.name;
    const answer = await asking;
    if (this.player?.name === before) this.acceptName(answer.name);
    return answer;
  }

  createLink(): Promise<SignInLink> {
    return this.ask('POST', 'me/links');
  }

  async signOut(device: { id: string; current: boolean }): Promise<void> {
    await this.ask('DELETE', `devices/${device.id}`).catch((error: unknown) => {
      // The socket may have brought the news first, or another device may have done it.
      if (!hasKind(error, 'signed-out') && !hasKind(error, 'unknown')) throw error;
    });
    if (device.current) await this.forget();
  }

  /** Signs this device out at once, whatever the server says, and tells it afterwards. */
  async abandon(): Promise<void> {
    const { player } = this;
    await this.forget();
    if (player) void new RetryingJob(() => this.#revoke(player.token)).run();
  }

  /** Clears the stores, and with them the player. */
  async forget(): Promise<void> {
    this.isUnknown = false;
    this.isBanned = false;
    await this.stores.clear();
  }

  async #replacePlayer(before: SignedIn | undefined, player: SignedIn, onStored?: () => void): Promise<void> {
    // Storage or another tab may have brought a player meanwhile, whom nobody has agreed to sign out.
    if (this.player && ![before?.id, player.id].includes(this.player.id))
      throw codedError(
        'device-has-player',
        'This device turns out to have a player already. Nothing has been changed.',
      );
    await this.#setPlayer(player);
    requestPersistence();

    await new RetryingJob(async () => {
      if (!this.stores.player.isStored) throw new Error('The sign-in is not stored yet.');
      onStored?.();
      if (before && before.token !== player.token) await this.#revoke(before.token);
    }).run();
  }

  /** Left on the server, a device that has forgotten its token would count as a way back into the account. */
  async #revoke(token: string): Promise<void> {
    try {
      await this.#request('DELETE', 'me/device', undefined, token).catch(async (error: unknown) => {
        if (!hasKind(error, 'unknown')) throw error;
        // A server of an earlier release needs the device's id.
        const { devices } = await this.#request<Account>('GET', 'me', undefined, token);
        const device = devices.find(({ current }) => current);
        if (device) await this.#request('DELETE', `devices/${device.id}`, undefined, token);
      });
    } catch (error) {
      const isGone = hasKind(error, 'signed-out') || hasKind(error, 'unauthorised');
      if (!isGone && !isPermanentRefusal(error)) throw error;
    }
  }

  /** The same player keeps their games, and whatever they have not sent. */
  async #setPlayer({ id, name, token }: SignedIn): Promise<void> {
    if (id !== this.player?.id) await this.forget();
    this.isUnknown = false;
    await this.stores.player.set(ME, { id, name, token });
  }

  #setUnknown(isUnknown: boolean): void {
    if (isUnknown === this.isUnknown) return;
    this.isUnknown = isUnknown;
    this.changed();
  }

  #setBanned(isBanned: boolean): void {
    if (isBanned === this.isBanned) return;
    this.isBanned = isBanned;
    this.changed();
  }

  async #request<Answer>(
    ...[method, path, body, token, timeoutMs]: [...Parameters<Ask>, string?, number?]
  ): Promise<Answer> {
    let isCutOff = false;
    try {
      return await request<Answer>(new URL(path, this.api), method, body, token, timeoutMs);
    } catch (error) {
      isCutOff = isUnreachable(error);
      throw error;
    } finally {
      const hasChanged = isCutOff !== this.isCutOff;
      this.isCutOff = isCutOff;
      if (hasChanged) this.changed();
    }
  }
}
