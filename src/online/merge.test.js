import { expect, test } from 'vitest';
import { mergeChatStatus, mergeGames, mergeMessages } from './merge.ts';

const standing = (last, read, unread) => ({ last, read, unread, muted: false });
const messages = (...numbers) => numbers.map((number) => ({ number }));

test('a late view brings only its chat, and a summary never displaces a whole view', () => {
  const known = { version: 5, log: [], present: [true], chat: standing(1, 0, 1) };
  const late = { version: 4, log: [], present: [false], chat: standing(2, 0, 2) };
  expect(mergeGames(known, late)).toEqual({ ...known, chat: late.chat });
  expect(mergeGames(late, known)).toEqual({ ...known, chat: late.chat });
  expect(mergeGames(known, { version: 6, present: [true], chat: known.chat })).toEqual(known);
});

test('reading and a new message that cross are both kept', () => {
  const [read, written] = [standing(3, 3, 0), standing(4, 0, 4)];
  expect(mergeChatStatus(read, written)).toEqual(standing(4, 3, 1));
  expect(mergeChatStatus(written, read)).toEqual(standing(4, 3, 1));
});

test('a later edition outranks an earlier one, whichever comes first', () => {
  const [before, after] = [standing(2, 0, 2), { ...standing(2, 0, 0), edition: 1 }];
  expect(mergeChatStatus(before, after)).toEqual(after);
  expect(mergeChatStatus(after, before)).toEqual(after);

  const withheld = [{ number: 2, text: '', edition: 1 }];
  expect(mergeMessages(messages(1, 2), withheld)).toEqual(withheld);
  expect(mergeMessages(withheld, messages(1, 2))).toEqual(withheld);
});

test('messages join up once each, and never round a gap', () => {
  expect(mergeMessages(messages(3, 4), messages(1, 2, 3))).toEqual(messages(1, 2, 3, 4));
  expect(mergeMessages(messages(1, 2), messages(8, 9))).toEqual(messages(8, 9));
  expect(mergeMessages([], [])).toEqual([]);
});
