import { expect } from 'vitest';
import { formatGcg, parseGcg, parseRecord, replay, viewFor } from '../../src/games/words/rules/index.ts';
import { formatLink, parseLink } from '../../src/games/words/rules/link.ts';
import { tilesExchanged } from '../../src/games/words/rules/parse-move.ts';
import { tileSetOf } from '../../src/games/words/rules/tile-sets/index.ts';
import { redeal, signUp, startGame } from '../support/api.js';
import { after, statesOf } from '../support/words.js';
import { test } from './fixtures.js';

/** Every text in a value, the names of fields aside. */
function textsIn(value) {
  if (typeof value === 'string') return [value];
  return typeof value === 'object' && value !== null ? Object.values(value).flatMap(textsIn) : [];
}

/** The name of every field in a value, however deep. */
function fieldsIn(value) {
  if (typeof value !== 'object' || value === null) return [];
  return [...(Array.isArray(value) ? [] : Object.keys(value)), ...Object.values(value).flatMap(fieldsIn)];
}

/** All that may be sent during a game. Add none without asking what it gives away. */
const FIELDS =
  `type now game games more invitations code error cause values tile id status version updated deadline timeLimit invite seat present
  players playerIds name rackSize lexicon layout board scores resigned toPlay turn scoreless over rack held inBag
  log move tiles cell letter words score total chat last read unread muted message messages number text sent`.split(
    /\s+/,
  );

/** Every view or summary in a value. */
function viewsIn(value) {
  if (typeof value !== 'object' || value === null) return [];
  return 'board' in value ? [value] : Object.values(value).flatMap(viewsIn);
}

/** The texts that a seat's own view of any position has, worked out from the record and not by the server. */
function textsOpenTo(states, seat) {
  return states.flatMap(({ board, layout, lexicon, tiles, racks, log }) => [
    ...[board, layout, lexicon, tiles, racks[seat]],
    ...log.flatMap((line) => {
      if (line.seat === seat) return textsIn(line);
      return line.type === 'exchange'
        ? [line.type, `-${tilesExchanged(line.move, tileSetOf({ tiles })).length}`]
        : textsIn({ ...line, rack: '' });
    }),
  ]);
}

/** Plays to the end, with exchanges and chat, while the watcher asks for all that it may and tries what it may not. */
async function playWatched(players, id, watcher) {
  for (let view = await watcher.view(id); !view.over; view = await watcher.view(id)) {
    const mover = players[view.toPlay];
    const { rack, inBag } = await mover.view(id);
    await watcher.ask('POST', `games/${id}/moves`, { turn: view.turn + 1, move: '-' });
    await watcher.ask('POST', `games/${id}/moves`, { turn: view.turn, move: '-QQ' });
    await watcher.call('GET', 'games');
    await mover.say(id, 'hello');
    await watcher.call('GET', `games/${id}/chat`);
    await mover.play(
      id,
      view.turn % 4 === 0 && inBag >= 7 ? `-${tileSetOf(view).format(rack.slice(2))}` : undefined,
    );
  }
}

/** The first move then exchanges CH, LL and RR. What the watcher was sent of the first deal is forgotten. */
async function dealLongTiles(server, id, socket, watcher) {
  await socket.next('game', ({ game }) => game.status === 'playing');
  await redeal(server.database, id, 'AA[CH]E[LL]Ñ[RR]');
  watcher.received.length = 0;
}

test.for([
  [2, 'english'],
  [3, 'english'],
  [2, 'spanish'],
])(
  'nothing sent to one seat in a whole game of %i in %s shows a hidden tile',
  async ([count, tiles], { server }) => {
    const names = ['ada', 'bo', 'cy'].slice(0, count);
    const players = await Promise.all(names.map((name) => signUp(server, name)));
    const watcher = players[1];
    const socket = await watcher.connect();
    const id = await startGame(players, { tiles });
    if (tiles === 'spanish') await dealLongTiles(server, id, socket, watcher);
    await playWatched(players, id, watcher);
    const { game: final } = await socket.next('game', ({ game }) => game.over);

    const record = parseRecord(final.record);
    const states = statesOf(record);
    const sent = watcher.received.filter((message) => !viewsIn(message).some(({ over }) => over));
    expect(sent.length).toBeGreaterThan(6 * record.moves.length);
    expect(record.setup.returns.length).toBeGreaterThan(10);

    // Whatever is left over is named here in full, so a new field that carries tiles in any spelling fails.
    const open = new Set(textsOpenTo(states.slice(0, -1), 1));
    const invites = viewsIn(sent).map(({ invite }) => invite);
    const playerIds = players.map((player) => player.id);
    const rest = textsIn(sent).filter(
      (text) => !open.has(text) && ![id, '', ...names, ...playerIds, ...invites].includes(text),
    );
    const words = [
      'ready',
      'game',
      'chat',
      'presence',
      'hello',
      'waiting',
      'playing',
      'stale',
      'conflict',
      'illegal',
      ...['move-stale', 'not-your-turn', 'rack-no-tile', 'rack-no-other-tile', 'Q'],
    ];
    const refusals =
      /^(The game has changed since that move was made|It is not your turn|The rack has no (other )?Q)\.$/;
    expect(rest.filter((text) => !words.includes(text) && !refusals.test(text))).toEqual([]);

    // So does one that carries them as numbers.
    const logs = viewsIn(sent).flatMap(({ log = [] }) => log);
    expect([...new Set(sent.flatMap(fieldsIn))].filter((field) => !FIELDS.includes(field))).toEqual([]);
    expect(logs.filter(({ type, tiles }) => type !== 'play' && tiles.length > 0)).toEqual([]);

    // Each view has the tiles of its own moment, and none that the seat was yet to draw.
    for (const view of viewsIn(sent).filter(
      ({ status, rack }) => status === 'playing' && rack !== undefined,
    )) {
      const { unseen, ending, ...expected } = viewFor(states[view.turn], 1);
      const { id, status, version, updated, deadline, timeLimit, playerIds, present, chat, ...ofRules } =
        view;
      expect(ofRules).toEqual(expected);
    }
  },
);

test('at the end, the record replays to the same game, as a link and as GCG too', async ({ server }) => {
  const players = await Promise.all(['Ada', 'Bo', 'Cy'].map((name) => signUp(server, name)));
  const id = await startGame(players);
  for (const player of players) await player.play(id, `-${(await player.view(id)).rack}`);
  await players[2].play(id, 'resign');
  await playWatched(players, id, players[0]);

  const final = await players[1].view(id);
  const record = parseRecord(final.record);
  const state = replay(record);
  expect(final).toMatchObject({
    board: state.board,
    scores: state.scores,
    log: state.log,
    ending: state.ending,
  });
  expect(parseLink(formatLink(record))).toBe(final.record);
  const imported = parseGcg(new TextEncoder().encode(formatGcg(state)));
  expect([imported.players.map(({ score }) => score), imported.warnings]).toEqual([final.scores, []]);
});

test('the seed decides no tile, and every deal and exchange is a new draw', async ({ server }) => {
  const players = [await signUp(server, 'Ada'), await signUp(server, 'Bo')];
  const setups = [];
  for (let count = 0; count < 10; count++) {
    const id = await startGame(players);
    await players[0].play(id, `-${(await players[0].view(id)).rack}`);
    const record = parseRecord((await players[0].play(id, 'resign')).record);
    const reseeded = after(
      replay({ ...record, setup: { ...record.setup, seed: 'other' }, moves: [] }),
      ...record.moves,
    );
    expect(reseeded.bag).toBe(replay(record).bag);
    setups.push(record.setup);
  }
  expect(new Set(setups.map(({ bag }) => bag)).size).toBe(10);
  const places = setups.flatMap(({ returns }) => returns);
  expect(Math.min(...places)).toBeLessThan(20);
  expect(Math.max(...places)).toBeGreaterThan(60);
});
