// A client of the server's API, which keeps every answer and push that it is sent.
import { once } from 'node:events';
import WebSocket from 'ws';
import { standardLexicon } from '../../src/games/words/lexicon.ts';
import { formatRecord, parseRecord } from '../../src/games/words/rules/index.ts';
import { findPlays } from '../../src/games/words/search/index.ts';

/** `server` needs only a `url`, and may be replaced. */
export function createClient(server, token) {
  const client = {
    server,
    token,
    received: [],
    /** Resolves with `{ status, body, headers }`. A string is sent as it is. */
    async ask(method, path, body, headers = {}) {
      const response = await fetch(new URL(`api/${path}`, client.server.url), {
        method,
        headers: { ...(client.token && { authorization: `Bearer ${client.token}` }), ...headers },
        body: typeof body === 'string' ? body : JSON.stringify(body),
      });
      const answer = await response.json();
      client.received.push(answer);
      return { status: response.status, body: answer, headers: response.headers };
    },
    /** Resolves with the body, and rejects on a refusal. */
    async call(method, path, body) {
      const answer = await client.ask(method, path, body);
      if (answer.status !== 200) throw new Error(`${method} ${path}: ${answer.status} ${answer.body.error}`);
      return answer.body;
    },
    view: (id) => client.call('GET', `games/${id}`),
    /** Makes a move in the game as it now is: without one, the top-scoring play. */
    async play(id, move) {
      const view = await client.view(id);
      return client.call('POST', `games/${id}/moves`, {
        turn: view.turn,
        move: move ?? (await topMove(view)),
      });
    },
    say: (id, text) => client.call('POST', `games/${id}/chat`, { text }),
    async connect(hello = {}) {
      const socket = await openSocket(client.server, client.received);
      socket.say({ type: 'hello', token: client.token, ...hello });
      await socket.next('ready');
      return socket;
    },
  };
  return client;
}

export async function signUp(server, name) {
  const { id, token } = await createClient(server).call('POST', 'players', { name });
  return Object.assign(createClient(server, token), { id, name });
}

/** Seats the players in order, and resolves with the game's id. */
export async function startGame([host, ...guests], options = {}) {
  const { id, invite } = await host.call('POST', 'games', { seats: guests.length + 1, ...options });
  for (const guest of guests) await guest.call('POST', `games/${id}/join`, { invite });
  return id;
}

/** Deals a game again before its first move, so that `bag` is drawn first. */
export function redeal(database, id, bag) {
  return changeSetup(database, id, { bag });
}

export async function changeSetup(database, id, fields) {
  const [row] = await database.query(`select record from games where id = '${id}'`);
  const record = parseRecord(row.record);
  const text = formatRecord({ ...record, setup: { ...record.setup, ...fields } });
  await database.run(`update games set record = '${text}', version = version + 1 where id = '${id}'`);
}

/** The top-scoring play for a view's rack, or a pass. */
export async function topMove({ layout, board, rack, tiles }) {
  const plays = findPlays({ layout, board, rack, tiles }, await standardLexicon(tiles));
  return plays.reduce((top, play) => (play.score > top.score ? play : top), { move: '-', score: -1 }).move;
}

/** A socket that has said nothing yet. `next` takes the first push of a type that it has not yet taken. */
export async function openSocket(server, received = [], options = {}) {
  const socket = new WebSocket(new URL('api/socket', server.url.replace('http', 'ws')), options);
  const untaken = [];
  socket.on('message', (text) => {
    const message = JSON.parse(text);
    received.push(message);
    untaken.push(message);
  });
  await once(socket, 'open');
  socket.on('error', () => {});
  const closed = new Promise((resolve) =>
    socket.on('close', (code, reason) => resolve({ code, reason: String(reason) })),
  );
  async function next(type, fits = () => true) {
    for (;;) {
      const index = untaken.findIndex((message) => message.type === type && fits(message));
      if (index >= 0) return untaken.splice(index, 1)[0];
      const { code, reason } = await Promise.race([
        closed,
        new Promise((resolve) => socket.once('message', resolve)),
      ]);
      if (code) throw new Error(`The socket closed with ${code} before any ${type}: ${reason}`);
    }
  }
  return {
    untaken,
    closed,
    pinged: new Promise((resolve) => socket.once('ping', resolve)),
    next,
    say: (message) => socket.send(typeof message === 'string' ? message : JSON.stringify(message)),
    close: () => socket.close(),
  };
}

/** Has the side to move think for that many milliseconds more, on a game's running clock. */
export async function spendTime(database, id, time) {
  await database.run(
    `update games set clock_since = clock_since - ${time}, deadline = deadline - ${time}, version = version + 1 where id = '${id}'`,
  );
}
