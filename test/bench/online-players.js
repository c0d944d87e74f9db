// Many players of online Words in one process. It does as little as it can, since it shares the server's machine.
import { once } from 'node:events';
import { Agent, request } from 'node:http';
import { text } from 'node:stream/consumers';
import WebSocket from 'ws';
import { importBundle } from '../../tools/bundle.js';

/** A game ends, and is rated, after about as many moves as a real one. */
export const MOVES_PER_GAME = 25;

const { findPlays, standardLexicon } = await importBundle('test/support/words-search.js');
const lexicon = await standardLexicon();
const agent = new Agent({ keepAlive: true });

/** A real play, from few enough tiles that finding it holds up no push. */
function chooseMove({ layout, board, rack, turn }) {
  if (turn === MOVES_PER_GAME - 1) return 'resign';
  const plays = findPlays({ layout, board, rack: rack.replaceAll('?', '').replace(/(.)./g, '$1') }, lexicon);
  return plays[0]?.move ?? `-${rack}`;
}

/** Each has an address, as a proxy would report it, so the server's usual limits are in force. */
export class Player {
  /** Set while a push is awaited. */
  onView;
  #headers;
  #token;
  #socket;

  constructor(number) {
    this.name = `Player ${number}`;
    this.#headers = { 'x-forwarded-for': `192.0.2.${number % 250}` };
  }

  post(path, body) {
    return this.ask('POST', path, body);
  }

  async ask(method, path, body) {
    return JSON.parse(await this.send(method, path, body));
  }

  async send(method, path, body) {
    const options = { method, agent, headers: this.#headers };
    const sent = request(new URL(`api/${path}`, this.server.url), options);
    const [response] = await once(sent.end(JSON.stringify(body)), 'response');
    const answer = await text(response);
    if (response.statusCode !== 200) throw new Error(`${path}: ${response.statusCode} ${answer}`);
    return answer;
  }

  async signUp(server, pushService) {
    this.server = server;
    ({ id: this.id, token: this.#token } = await this.post('players', { name: this.name }));
    this.#headers.authorization = `Bearer ${this.#token}`;
    await this.post('me/push', pushService.createSubscription().json);
  }

  /** A player who is away is sent a notice of each move. One who is not says, as the app does, that they have seen it. */
  async connect(server, isAway) {
    this.server = server;
    const url = new URL('api/socket', server.url.replace('http', 'ws'));
    const socket = new WebSocket(url, { headers: this.#headers });
    this.#socket = socket;
    await once(socket, 'open');
    socket.send(JSON.stringify({ type: 'hello', token: this.#token, away: isAway }));
    await once(socket, 'message');
    socket.on('message', (message) => {
      // A player's own move comes back too, and is not worth parsing.
      const game = this.onView && JSON.parse(message).game;
      if (!game) return;
      this.onView(game);
      if (!isAway && (game.over || game.toPlay === game.seat))
        socket.send(JSON.stringify({ type: 'seen', id: game.id, revision: game.version }));
    });
  }

  get isConnected() {
    return this.#socket.readyState === WebSocket.OPEN;
  }

  close() {
    this.#socket?.terminate();
  }
}

/** Resolves with the id of a game that two players have played out with their highest-scoring plays. */
export async function playSampleGame(players) {
  let view = await players[0].post('games', { seats: 2 });
  const path = `games/${view.id}`;
  view = await players[1].post(`${path}/join`, { invite: view.invite });
  while (!view.over) {
    const mover = players[view.toPlay];
    const [top] = findPlays(await mover.ask('GET', path), lexicon).sort(
      (one, other) => other.score - one.score,
    );
    view = await mover.post(`${path}/moves`, { turn: view.turn, move: top?.move ?? '-' });
  }
  return view.id;
}

function pushTo(player, fits) {
  return new Promise((resolve) => {
    player.onView = (game) => {
      if (!fits(game)) return;
      player.onView = undefined;
      resolve({ game, arrived: performance.now() });
    };
  });
}

/** Has two connected players play game after game. Gives a function that makes the next move. */
export async function startTable(players) {
  let view;
  let move;

  async function deal() {
    const { id, invite } = await players[0].post('games', { seats: 2 });
    const dealt = pushTo(players[0], (game) => game.id === id && game.status === 'playing');
    await players[1].post(`games/${id}/join`, { invite });
    view = (await dealt).game;
    move = chooseMove(view);
  }
  await deal();

  /** Resolves with the time at which the opponent was pushed the move. */
  return async function play() {
    const { id, turn, seat } = view;
    const pushed = pushTo(players[1 - seat], (game) => game.id === id && game.turn > turn);
    await players[seat].send('POST', `games/${id}/moves`, { turn, move });
    const { game, arrived } = await pushed;
    view = game;
    if (view.over) await deal();
    else move = chooseMove(view);
    return arrived;
  };
}
