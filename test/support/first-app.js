// The app of version 0.1.0, as the server meets it: the requests that it was recorded making in a browser, and all that
// it reads of the answers and pushes. Devices still have that app, so nothing here may change to suit the server.
import * as v from 'valibot';
import { createClient, openSocket } from './api.js';

const [text, number, flag] = [v.string(), v.number(), v.boolean()];
const status = v.picklist(['waiting', 'playing', 'over']);
const chat = v.object({ last: number, read: number, unread: number, muted: flag });
const message = v.object({ number, seat: number, text, sent: number, key: v.optional(text) });
const chatPage = v.object({ messages: v.array(message), chat });
const signedIn = v.object({ id: text, name: text, token: text });
const device = v.object({ id: text, label: text, created: number, used: number, current: flag });
const account = v.object({ id: text, name: text, devices: v.array(device) });
const terms = {
  status,
  layout: v.pipe(text, v.length(225)),
  rackSize: number,
  timeLimit: v.nullable(number),
};

const summary = v.object({
  ...terms,
  id: text,
  version: number,
  updated: number,
  seat: number,
  players: v.array(v.object({ name: v.optional(v.pipe(text, v.nonEmpty())) })),
  board: v.pipe(text, v.regex(/^[.a-zA-Z]{225}$/)),
  scores: v.array(number),
  resigned: v.array(flag),
  present: v.array(flag),
  toPlay: number,
  turn: number,
  over: flag,
  ending: v.optional(v.picklist(['out', 'scoreless', 'resigned'])),
  deadline: v.nullable(number),
  invite: v.optional(text),
  rematch: v.optional(v.object({ id: text, seats: v.array(number), declined: v.array(number), full: flag })),
  chat,
});

const line = v.object({
  type: v.picklist(['play', 'pass', 'exchange', 'resign', 'leftovers']),
  seat: number,
  move: text,
  rack: text,
  tiles: v.array(v.object({ cell: number, letter: text })),
  words: v.array(text),
  score: number,
  total: number,
});

/** Its Review and Share refuse a later format, later rules, and any other field in the setup. */
const record = v.object({
  format: v.literal(1),
  game: v.literal('words'),
  rules: v.literal(1),
  setup: v.strictObject({
    seed: text,
    players: v.array(v.strictObject({ name: v.optional(text) })),
    rack: v.optional(number),
    layout: v.optional(text),
    lexicon: v.optional(v.literal('standard-1')),
    bag: text,
    returns: v.optional(v.array(number)),
  }),
  moves: v.array(text),
});

const view = v.object({
  ...summary.entries,
  lexicon: v.literal('standard-1'),
  scoreless: number,
  rack: text,
  held: v.array(number),
  inBag: number,
  log: v.array(line),
  record: v.optional(v.pipe(text, v.parseJson(), record)),
});

const refusal = v.object({ code: text, error: text, game: v.optional(view) });

/** It ignores a push of any other type. */
const PUSHES = {
  ready: v.object({ now: number }),
  game: v.object({ game: view }),
  removed: v.object({ id: text }),
  chat: v.object({ id: text, chat, message: v.optional(message) }),
  presence: v.object({ id: text, seat: number, present: flag }),
  pong: v.object({}),
};

/** Throws an Error naming each field that the app could not use. Gives only the fields that it knows. */
function read(schema, value, source) {
  const { success, output, issues } = v.safeParse(schema, value);
  if (!success) throw new Error(`The first app could not read ${source}:\n${v.summarize(issues)}`);
  return output;
}

/** Each request resolves with the answer or the refusal, as far as the app understands it. */
export function createFirstApp(server) {
  const client = createClient(server);
  const pushes = [];
  let keys = 0;

  async function ask(schema, method, path, body) {
    const headers = {
      ...(method !== 'GET' && { origin: new URL(server.url).origin }),
      ...(body && { 'content-type': 'application/json' }),
    };
    const answer = await client.ask(method, path, body, headers);
    return read(answer.status === 200 ? schema : refusal, answer.body, `${method} ${path}`);
  }

  async function become(path, body) {
    const player = await ask(signedIn, 'POST', path, { ...body, device: 'Chrome on Linux' });
    client.token = player.token;
    return player;
  }

  const invitation = v.object({ ...terms, names: v.array(v.nullable(text)) });
  const list = v.object({ games: v.array(summary), more: flag, now: number });
  const empty = v.object({});
  const options = { seats: 2, layout: 'meadow', rack: 7, timeLimit: 86_400 };
  return {
    health: () => ask(v.object({ service: v.literal('tileturn') }), 'GET', 'health'),
    signUp: (name) => become('players', { name }),
    signIn: (code) => become('devices', { code }),
    account: () => ask(account, 'GET', 'me'),
    rename: (name) => ask(account, 'PATCH', 'me', { name }),
    createLink: () => ask(v.object({ code: text, expires: number }), 'POST', 'me/links'),
    signOut: (id) => ask(empty, 'DELETE', `devices/${id}`),
    poll: () => ask(empty, 'POST', 'presence'),
    list: () => ask(list, 'GET', 'games?finished=30'),
    create: () => ask(view, 'POST', 'games', { ...options, key: `77t161y6anx${keys++}` }),
    invitation: ({ id, invite }) => ask(invitation, 'POST', `games/${id}/invitation`, { invite }),
    join: ({ id, invite }) => ask(view, 'POST', `games/${id}/join`, { invite }),
    view: (id) => ask(view, 'GET', `games/${id}`),
    move: (id, turn, move) => ask(view, 'POST', `games/${id}/moves`, { turn, move }),
    rematch: (id) => ask(view, 'POST', `games/${id}/rematch`),
    declineRematch: (id) => ask(view, 'DELETE', `games/${id}/rematch`),
    leave: (id) => ask(empty, 'DELETE', `games/${id}`),
    say: (id, words) =>
      ask(chatPage, 'POST', `games/${id}/chat`, { text: words, key: `26xu7cze30x${keys++}` }),
    chatAfter: (id, known) => ask(chatPage, 'GET', `games/${id}/chat?after=${known}`),
    markRead: (id, last) => ask(chat, 'PATCH', `games/${id}/chat`, { read: last }),
    async connect() {
      const socket = await openSocket(server, pushes, { origin: new URL(server.url).origin });
      socket.say({ type: 'hello', token: client.token, away: false });
      await socket.next('ready');
      return socket;
    },
    /** Reads every push so far, and gives the types that it knew. */
    readPushes() {
      const known = pushes.filter(({ type }) => type in PUSHES);
      for (const push of known) read(PUSHES[push.type], push, `a push of ${push.type}`);
      return [...new Set(known.map(({ type }) => type))].sort();
    },
  };
}
