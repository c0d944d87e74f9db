import { Hono } from 'hono';
import * as v from 'valibot';
import { coded } from '../../../core/coded-message.ts';
import { LONGEST_MESSAGE } from '../../../online/protocol.ts';
import { readChat, sendMessage, updateChatStatus } from '../../games/chat.ts';
import type { Env, Services } from '../context.ts';
import { readBody } from '../request.ts';
import {
  check,
  cleanLines,
  fields,
  flag,
  ID,
  key,
  LARGEST_NUMBER,
  userText,
  wholeNumber,
  wholeNumberInQuery,
} from '../schemas.ts';

const MESSAGE = fields({
  text: userText('text', cleanLines, LONGEST_MESSAGE, {
    empty: coded('chat-message-empty', 'A message cannot be empty.'),
    tooLong: coded('chat-message-too-long', 'A message can have at most {most} characters.', {
      most: LONGEST_MESSAGE,
    }),
  }),
  key: key(),
});
const CHAT_MARKS = fields({
  read: v.optional(wholeNumber('read', 0, LARGEST_NUMBER)),
  muted: v.optional(flag('muted')),
});
const CHAT_QUERY = v.object({
  before: v.optional(wholeNumberInQuery('before', LARGEST_NUMBER)),
  after: v.optional(wholeNumberInQuery('after', LARGEST_NUMBER)),
});

export function chatRoutes({ store, limits }: Services): Hono<Env> {
  return new Hono<Env>()
    .get(`/games/${ID}/chat`, async (c) => {
      const range = check(CHAT_QUERY, c.req.query());
      return c.json(await readChat(store, c.var.caller.id, c.req.param('id'), range));
    })
    .post(`/games/${ID}/chat`, async (c) => {
      limits.chat.take(c.var.caller.id);
      const message = await readBody(c, MESSAGE);
      return c.json(
        await sendMessage(store, c.var.caller.id, c.req.param('id'), message, limits.messagesPerDay),
      );
    })
    .patch(`/games/${ID}/chat`, async (c) => {
      const marks = await readBody(c, CHAT_MARKS);
      return c.json(await updateChatStatus(store, c.var.caller.id, c.req.param('id'), marks));
    });
}
