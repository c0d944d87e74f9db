import type { RawData, WebSocket } from 'ws';
import { CLOSED, type ClientMessage } from '../../games/words/online/protocol.ts';
import type { Services } from '../http/context.ts';
import { checkJson, SOCKET_MESSAGE } from '../http/schemas.ts';
import { identify } from '../players.ts';
import { Refusal } from '../refusal.ts';
import { newId } from '../secrets.ts';
import { SECOND } from '../time.ts';
import { type Member, type Roster, send } from './connected-players.ts';

const HELLO_WITHIN = 10 * SECOND;
const MOST_PER_PLAYER = 30;
/** A close frame has room for 123 bytes. */
const LONGEST_REASON = 120;

const CODES: Partial<Record<Refusal['code'], number>> = {
  invalid: CLOSED.invalid,
  unauthorised: CLOSED.unauthorised,
  'signed-out': CLOSED.signedOut,
  'too-many': CLOSED.tooMany,
};

/** What one socket says, from its hello on. */
export class Conversation {
  readonly #id = newId();
  #member?: Member;
  /** Messages wait for the hello before them to be checked. */
  #hearing = Promise.resolve();

  constructor(
    private readonly socket: WebSocket,
    private readonly roster: Roster,
    private readonly services: Services,
  ) {}

  begin(): void {
    const { socket } = this;
    const patience = setTimeout(() => {
      if (!this.#member) this.#fail(new Refusal('invalid', 'Say hello within ten seconds.'));
    }, HELLO_WITHIN);
    socket.on('message', (data) => this.#receive(data));
    socket.on('close', () => {
      clearTimeout(patience);
      if (this.#member) this.roster.remove(this.#member);
    });
    // The library has already closed the socket, with the code for what the client did wrong.
    socket.on('error', () => {});
  }

  get #isOpen(): boolean {
    return this.socket.readyState === this.socket.OPEN;
  }

  #receive(data: RawData): void {
    if (!this.#isOpen) return;
    try {
      this.services.limits.socket.take(this.#id);
      const message = checkJson(SOCKET_MESSAGE, String(data));
      this.#hearing = this.#hearing
        .then(() => this.#hear(message))
        .catch((error: unknown) => this.#fail(error));
    } catch (error) {
      this.#fail(error);
    }
  }

  async #hear(message: ClientMessage): Promise<void> {
    const member = this.#member;
    if (!this.#isOpen) return;
    if (message.type === 'hello') await this.#greet(message.token, message.away ?? false);
    else if (!member) throw new Refusal('unauthorised', 'The first message must be hello, with a token.');
    else if (message.type === 'away') this.roster.setAway(member, message.away);
    else send(this.socket, { type: 'pong' });
  }

  async #greet(token: string, isAway: boolean): Promise<void> {
    const { socket, roster } = this;
    const { store } = this.services;
    if (this.#member) throw new Refusal('invalid', 'This socket has already said hello.');
    const caller = await identify(store, token);
    if (!this.#isOpen) return;
    if (!store.isListening) throw new Refusal('unavailable', 'The database is out of reach.');
    if (roster.membersOf(caller.id).length >= MOST_PER_PLAYER)
      throw new Refusal('too-many', `A player can have ${MOST_PER_PLAYER} sockets.`);
    this.#member = { socket, caller, isAway };
    roster.add(this.#member);
    send(socket, { type: 'ready', now: Date.now() });
    // A sign-out during the first look would have found no socket to close.
    await identify(store, token);
  }

  #fail(error: unknown): void {
    if (!(error instanceof Refusal)) this.services.log.error('socket-failed', error);
    const { code, message } =
      error instanceof Refusal ? error : new Refusal('unavailable', 'The server failed.');
    const reason = message.replace(/[^ -~]/g, '?').slice(0, LONGEST_REASON);
    this.socket.close(CODES[code] ?? CLOSED.restarting, reason);
  }
}
