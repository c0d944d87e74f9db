import type { Account, Invitation, SignedIn, SignInLink } from '../games/words/online/protocol.ts';
import { type Ask, Failure, hasCode, request } from './api.ts';
import { deviceLabel } from './device.ts';
import { ME, type Shelves } from './storage.ts';

/** Who this device plays as, and the requests made in that name. */
export class Identity {
  /** Whether the server has never heard of this device. It may be on the wrong database, so nothing is erased. */
  isUnknown = false;
  readonly #api: URL;
  readonly #shelves: Shelves;
  readonly #changed: () => void;

  constructor(api: URL, shelves: Shelves, changed: () => void) {
    this.#changed = changed;
    this.#api = api;
    this.#shelves = shelves;
  }

  get player(): SignedIn | undefined {
    return this.#shelves.player.get(ME);
  }

  readonly ask: Ask = async <Answer>(...[method, path, body]: Parameters<Ask>) => {
    const token = this.player?.token;
    const isCurrent = (): boolean => token !== undefined && token === this.player?.token;
    try {
      const answer = isCurrent() && (await request<Answer>(new URL(path, this.#api), method, body, token));
      // A late answer must not bring back what signing out has cleared.
      if (answer !== false && isCurrent()) {
        this.#noteUnknown(false);
        return answer;
      }
    } catch (error) {
      if (isCurrent() && hasCode(error, 'unauthorised')) this.#noteUnknown(true);
      if (isCurrent() && hasCode(error, 'signed-out')) await this.forget();
      if (isCurrent()) throw error;
    }
    throw new Failure({ code: 'signed-out', error: 'This device is signed out.' });
  };

  async create(name: string): Promise<void> {
    await this.#become(await this.#askOpenly('players', { name, device: deviceLabel() }));
  }

  /** Whoever was signed in here is signed out, but only once the code has proved good. */
  async signIn(code: string): Promise<void> {
    const player = await this.#askOpenly<SignedIn>('devices', { code, device: deviceLabel() });
    if (this.player) await this.#signOutHere().catch(() => {});
    await this.#become(player);
  }

  invitation(id: string, invite: string): Promise<Invitation> {
    return this.#askOpenly(`games/${id}/invitation`, { invite });
  }

  async account(): Promise<Account> {
    return this.#note(await this.ask('GET', 'me'));
  }

  async rename(name: string): Promise<Account> {
    return this.#note(await this.ask('PATCH', 'me', { name }));
  }

  createLink(): Promise<SignInLink> {
    return this.ask('POST', 'me/links');
  }

  async signOut(device: { id: string; current: boolean }): Promise<void> {
    await this.ask('DELETE', `devices/${device.id}`).catch((error: unknown) => {
      // The socket may have brought the news first, or another device may have done it.
      if (!hasCode(error, 'signed-out') && !hasCode(error, 'unknown')) throw error;
    });
    if (device.current) await this.forget();
  }

  /** Clears everything that the device holds of the player. */
  async forget(): Promise<void> {
    this.isUnknown = false;
    await Promise.all(Object.values(this.#shelves).map((shelf) => shelf.clear()));
  }

  async #signOutHere(): Promise<void> {
    const device = (await this.account()).devices.find(({ current }) => current);
    if (device) await this.signOut(device);
  }

  async #become({ id, name, token }: SignedIn): Promise<void> {
    await this.forget();
    await this.#shelves.player.set(ME, { id, name, token });
  }

  #noteUnknown(isUnknown: boolean): void {
    if (isUnknown === this.isUnknown) return;
    this.isUnknown = isUnknown;
    this.#changed();
  }

  #note(account: Account): Account {
    if (this.player) void this.#shelves.player.set(ME, { ...this.player, name: account.name });
    return account;
  }

  #askOpenly<Answer>(path: string, body: object): Promise<Answer> {
    return request(new URL(path, this.#api), 'POST', body);
  }
}
