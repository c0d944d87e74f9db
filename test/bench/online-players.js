// Many players of online Words in one process. It does as little as it can, since it shares the server's machine.
import { once } from 'node:events';
import { Agent, request } from 'node:http';
import { json } from 'node:stream/consumers';
import WebSocket from 'ws';
import { importBundle } from '../../tools/bundle.js';

const { findPlays, standardLexicon } = await importBundle('test/support/words-search.js');
const lexicon = await standardLexicon();
const agent = new Agent({ keepAlive: true });

/** A real play, from few enough tiles that finding it holds up no push. */
function chooseMove({ layout, board, rack }) {
  const plays = findPlays({ layout, board, rack: rack.replaceAll('?', '').replace(/(.)./g, '$1') }, lexicon);
  return plays[0]?.move ?? `-${rack}`;
}

/** Each has an address of its own, as a proxy would report it, so the server's usual limits are in force. */
async function createPlayer(server, number) {
  const headers = { 'x-forwarded-for': `192.0.2.${number % 250}` };
  async function post(path, body) {
    const sent = request(new URL(`api/${path}`, server.url), { method: 'POST', agent, headers });
    const [response] = await once(sent.end(JSON.stringify(body)), 'response');
    const answer = await json(response);
    if (response.statusCode !== 200) throw new Error(`${path}: ${response.statusCode} ${answer.error}`);
    return answer;
  }
  const { token } = await post('players', { name: `Player ${number}` });
  const socket = new WebSocket(new URL('api/socket', server.url.replace('http', 'ws')), { headers });
  await once(socket, 'open');
  socket.send(JSON.stringify({ type: 'hello', token }));
  await once(socket, 'message');
  headers.authorization = `Bearer ${token}`;

  const player = { post, socket, onView: () => {} };
  socket.on('message', (text) => {
    const { game } = JSON.parse(text);
    if (game) player.onView(game);
  });
  return player;
}

/** Two players, each with a socket and, where there are two servers, each on their own. */
export async function createTable(servers, number) {
  const players = await Promise.all(
    [0, 1].map((seat) => createPlayer(servers[seat % servers.length], 2 * number + seat)),
  );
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

  return {
    /** Resolves with the time at which the opponent was pushed the move. */
    async play() {
      const { id, turn, seat } = view;
      const pushed = pushTo(players[1 - seat], (game) => game.id === id && game.turn > turn);
      await players[seat].post(`games/${id}/moves`, { turn, move });
      const { game, arrived } = await pushed;
      view = game;
      if (view.over) await deal();
      else move = chooseMove(view);
      return arrived;
    },
    close() {
      for (const { socket } of players) socket.terminate();
    },
  };
}

function pushTo(player, fits) {
  return new Promise((resolve) => {
    player.onView = (game) => fits(game) && resolve({ game, arrived: performance.now() });
  });
}
