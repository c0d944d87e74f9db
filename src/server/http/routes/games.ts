import { type Context, Hono } from 'hono';
import * as v from 'valibot';
import { coded } from '../../../core/coded-message.ts';
import { messageOf, quote } from '../../../core/error-messages.ts';
import { LONGEST_CLOCK } from '../../../games/words/rules/clock.ts';
import { DEFAULT_LAYOUT, formatLayout, parseLayout } from '../../../games/words/rules/layouts.ts';
import type { Terms } from '../../../games/words/rules/online-game.ts';
import { CHALLENGE_RULES } from '../../../games/words/rules/state.ts';
import { SETS_WITH_LISTS } from '../../../games/words/rules/tile-sets/index.ts';
import { DEFAULT_TIME_LIMIT } from '../../../online/protocol.ts';
import { createGame, type Entrant, joinGame, readInvitation } from '../../games/joining.ts';
import { leaveGame } from '../../games/leaving.ts';
import { makeMove } from '../../games/moves.ts';
import { listInvitations } from '../../games/opponents.ts';
import { declineRematch, joinRematch } from '../../games/rematches.ts';
import { countListed, listGames, readView } from '../../games/views.ts';
import { Refusal } from '../../refusal.ts';
import type { Env, Services } from '../context.ts';
import { answerInvitation, checkApp, listsHeldBy } from '../outdated-app.ts';
import { limitByAddress, readBody } from '../request.ts';
import {
  check,
  fields,
  flag,
  ID,
  id,
  key,
  LARGEST_NUMBER,
  secret,
  text,
  wholeNumber,
  wholeNumberInQuery,
} from '../schemas.ts';

const LONGEST_TIME_LIMIT = 30 * 24 * 60 * 60;
/** How many new games taking an offer counts as. Otherwise one player could join and resign every open game. */
const OFFER_COST = 6;

const layout = v.pipe(
  text('layout'),
  v.rawTransform(({ dataset, addIssue, NEVER }) => {
    try {
      return formatLayout(parseLayout(dataset.value));
    } catch (error) {
      addIssue({ message: messageOf(error) });
      return NEVER;
    }
  }),
);
const tiles = v.pipe(
  text('tiles'),
  v.transform((name) => {
    const offered = SETS_WITH_LISTS.find((each) => each === name.trim().toLowerCase());
    if (offered) return offered;
    throw new Refusal(
      'invalid',
      coded(
        'tiles-not-online',
        'The tiles {name} cannot be played online. The server judges the words, and has word lists only for {names}.',
        { name: quote(name), names: SETS_WITH_LISTS },
      ),
    );
  }),
);
const challenge = v.pipe(
  v.picklist(
    CHALLENGE_RULES,
    ({ input }) => `challenge must be one of ${CHALLENGE_RULES.join(', ')}, not ${quote(input)}.`,
  ),
  v.transform((rule) => (rule === 'void' ? null : rule)),
);

const guests = v.pipe(
  v.array(id('A guest'), ({ input }) => `guests must be a list of players’ ids, not ${quote(input)}.`),
  v.check((ids) => new Set(ids).size === ids.length, 'guests names a player twice.'),
);

const NEW_GAME = v.pipe(
  fields({
    seats: wholeNumber('seats', 2, 4),
    layout: v.optional(layout, DEFAULT_LAYOUT),
    rack: v.optional(
      v.picklist([7, 8], ({ input }) => `rack must be 7 or 8, not ${quote(input)}.`),
      7,
    ),
    tiles: v.optional(tiles),
    challenge: v.optional(challenge, 'void'),
    clock: v.nullish(wholeNumber('clock', 1, LONGEST_CLOCK), null),
    timeLimit: v.nullish(wholeNumber('timeLimit', 1, LONGEST_TIME_LIMIT)),
    open: v.optional(flag('open'), false),
    guests: v.optional(guests, []),
    key: key(),
  }),
  v.check(({ seats, guests }) => guests.length < seats, 'There are more guests than seats for them.'),
  v.check(
    ({ open, guests }) => !(open && guests.length > 0),
    'A game can be open or have guests, but not both.',
  ),
  v.check(
    ({ clock, timeLimit }) => !(clock && timeLimit),
    'A game can have a clock or a timeLimit, but not both.',
  ),
  v.transform((game) => {
    const { clock, timeLimit = clock ? null : DEFAULT_TIME_LIMIT } = game;
    return { ...game, timeLimit };
  }),
);
const INVITE = fields({ invite: secret('invite') });
const JOIN = fields({ invite: v.optional(secret('invite')) });
const MOVE = fields({ turn: wholeNumber('turn', 0, LARGEST_NUMBER), move: text('move') });
const LIST_QUERY = v.object({ finished: v.optional(wholeNumberInQuery('finished', 1000), '30') });

/** It needs no token, since whoever is invited may not be a player yet. */
export function invitationRoutes({ store, limits, settings }: Services): Hono<Env> {
  return new Hono<Env>().post(
    `/games/${ID}/invitation`,
    limitByAddress(settings, limits.anonymous),
    async (c) => {
      const { invite } = await readBody(c, INVITE);
      return answerInvitation(c, await readInvitation(store, c.req.param('id'), invite));
    },
  );
}

const entrantOf = (c: Context<Env>): Entrant => ({ ...c.var.caller, lists: listsHeldBy(c) });

export function gameRoutes({ store, limits }: Services): Hono<Env> {
  return new Hono<Env>()
    .get('/games', async (c) => {
      const { finished } = check(LIST_QUERY, c.req.query());
      const { caller } = c.var;
      // A long list costs as much as many requests.
      limits.player.take(caller.id, Math.floor((await countListed(store, caller.id, finished)) / 10));
      const list = await listGames(store, caller, finished);
      return c.json({ ...list, invitations: await listInvitations(store, caller.id) });
    })
    .post('/games', async (c) => {
      limits.newGame.take(c.var.caller.id);
      const { seats, layout, rack, tiles, challenge, clock, timeLimit, open, guests, key } = await readBody(
        c,
        NEW_GAME,
      );
      const options = {
        seat_count: seats,
        layout,
        rack_size: rack,
        time_limit: timeLimit,
        tiles,
        challenge,
        clock,
      };
      return c.json(await createGame(store, entrantOf(c), options, { isOpen: open, guests }, key));
    })
    .get(`/games/${ID}`, async (c) => c.json(await readView(store, c.var.caller, c.req.param('id'))))
    .delete(`/games/${ID}`, async (c) => {
      await leaveGame(store, c.var.caller, c.req.param('id'));
      return c.json({});
    })
    .post(`/games/${ID}/join`, async (c) => {
      const { invite } = await readBody(c, JOIN, '{}');
      if (invite === undefined) limits.newGame.take(c.var.caller.id, OFFER_COST);
      const checkTerms = (terms: Terms): Promise<void> => checkApp(c, async () => terms);
      return c.json(await joinGame(store, entrantOf(c), c.req.param('id'), invite, checkTerms));
    })
    .post(`/games/${ID}/moves`, async (c) => {
      const move = await readBody(c, MOVE);
      await checkApp(c, () => readView(store, c.var.caller, c.req.param('id')));
      return c.json(await makeMove(store, c.var.caller.id, c.req.param('id'), move));
    })
    .delete(`/games/${ID}/rematch`, async (c) =>
      c.json(await declineRematch(store, c.var.caller, c.req.param('id'))),
    )
    .post(`/games/${ID}/rematch`, async (c) => {
      limits.newGame.take(c.var.caller.id);
      await checkApp(c, () => readView(store, c.var.caller, c.req.param('id')));
      return c.json(await joinRematch(store, entrantOf(c), c.req.param('id')));
    });
}
