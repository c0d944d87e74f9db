// What a notice says, in its device's language.
import TRANSLATIONS from 'virtual:translations/notices';
import { type CodedMessage, coded, ENGLISH_GRAMMAR, fillGaps, type Text } from '../../core/coded-message.ts';
import { winners } from '../../games/words/rules/index.ts';
import type { Game, Seat } from '../games/queries.ts';
import { snapshotOf } from '../games/snapshots.ts';
import { HOUR, MINUTE, SECOND } from '../time.ts';

export interface Wording {
  title: Text;
  body: Text;
}

/** The language that serves a tag: `fr` for `fr-CA`, and English for one that has no translation. */
export function languageFor(tag: string): string {
  const wanted = `${tag.toLowerCase()}-`;
  return (
    Object.keys(TRANSLATIONS).findLast((locale) => wanted.startsWith(`${locale.toLowerCase()}-`)) ?? 'en'
  );
}

/** Only codes that begin with `notice-` are in the server's build. None has plural forms. */
export function translate(text: Text, language: string): string {
  if (typeof text === 'string') return text;
  const grammar = { ...ENGLISH_GRAMMAR, text: (value: Text) => translate(value, language) };
  const template = TRANSLATIONS[language]?.[text.code];
  return template ? fillGaps(template, text.values, grammar) : text.message;
}

/** It is marked off, so that a name written from the right does not reorder the text around it. */
const isolate = (name: string): string => `\u2068${name}\u2069`;

function nameOf(seat: Seat | undefined): Text {
  return seat?.name ? isolate(seat.name) : coded('notice-deleted-player', 'a deleted player');
}

function opponentsOf({ seats }: Game, own: Seat): Text {
  const [first, second] = seats.filter(({ seat }) => seat !== own.seat);
  const name = nameOf(first);
  return second ? coded('notice-several-players', '{name} and others', { name }) : name;
}

/** The player's own comes first, as on a game's thumbnail. */
function scoresOf(game: Game, { seat }: Seat): CodedMessage {
  const { scores } = snapshotOf(game);
  const ordered = [scores[seat], ...scores.toSpliced(seat, 1)];
  return coded('notice-scores', 'Score: {scores}', { scores: ordered.join(' – ') });
}

function yourTurn(game: Game, seat: Seat): CodedMessage {
  return coded('notice-turn', 'Your turn against {name}', { name: opponentsOf(game, seat) });
}

export function describeTurn(game: Game, seat: Seat): Wording {
  const hasBegun = snapshotOf(game).turn === 0;
  const body = hasBegun ? coded('notice-begun', 'The game has begun.') : scoresOf(game, seat);
  return { title: yourTurn(game, seat), body };
}

/** Making a format takes far longer than using one. */
const formats = new Map<string, Intl.NumberFormat>();

function formatDuration(time: number, language: string): string {
  let [unit, length] = ['second', SECOND];
  if (time >= 2 * HOUR) [unit, length] = ['hour', HOUR];
  else if (time >= 2 * MINUTE) [unit, length] = ['minute', MINUTE];
  const name = `${language} ${unit}`;
  const format =
    formats.get(name) ?? new Intl.NumberFormat(language, { style: 'unit', unit, unitDisplay: 'long' });
  formats.set(name, format);
  return format.format(Math.round(time / length));
}

export function describeTimeLeft(game: Game, seat: Seat, left: number, language: string): Wording {
  return {
    title: coded('notice-time', 'Time is running out against {name}', { name: opponentsOf(game, seat) }),
    body: coded('notice-time-left', 'Time left: about {time}', { time: formatDuration(left, language) }),
  };
}

function outcomeOf(game: Game, seat: Seat): CodedMessage {
  const name = opponentsOf(game, seat);
  const won = winners(snapshotOf(game));
  if (seat.timed_out) return coded('notice-timed-out', 'You ran out of time against {name}', { name });
  if (!won.includes(seat.seat)) return coded('notice-lost', 'You lost against {name}', { name });
  return won.length > 1
    ? coded('notice-drawn', 'A draw against {name}', { name })
    : coded('notice-won', 'You won against {name}', { name });
}

export function describeEnding(game: Game, seat: Seat): Wording {
  return { title: outcomeOf(game, seat), body: scoresOf(game, seat) };
}

/** It takes the place of the ending's notification, so it says that too. */
export function describeRematch(game: Game, seat: Seat, asker: Seat): Wording {
  const title = coded('notice-rematch', '{name} wants a rematch', { name: nameOf(asker) });
  return { title, body: outcomeOf(game, seat) };
}

export function describeInvitation(inviter: Seat): Wording {
  const title = coded('notice-invitation', '{name} invites you to a game', { name: nameOf(inviter) });
  return { title, body: '' };
}

/** It takes the place of the turn's notification, so it says that too. */
export function describeMessage(game: Game, seat: Seat, writer: Seat, text: string): Wording {
  const name = nameOf(writer);
  if (game.status !== 'playing' || snapshotOf(game).toPlay !== seat.seat) return { title: name, body: text };
  return { title: yourTurn(game, seat), body: coded('notice-message', '{name}: {text}', { name, text }) };
}
