import { html, nothing, type TemplateResult } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import { repeat } from 'lit/directives/repeat.js';
import { explain, locale, msg } from '../../../../../app/text.ts';
import type { Chat } from '../../../../../online/chat.ts';
import type { ChatMessage } from '../../../../../online/protocol.ts';
import type { WordsSummary } from '../../../rules/online-game.ts';
import { renderVerbatim } from '../../summary.ts';
import { nameAt } from '../summary.ts';

export type Unsent = ReturnType<Chat['unsent']>[number];

/** One player's messages share a heading while they are no further apart than this. */
const RUN_MS = 5 * 60 * 1000;

const isSameDay = (one: number, other: number): boolean =>
  new Date(one).toDateString() === new Date(other).toDateString();

function nameOfDay(time: number, now: number): string {
  const today = new Date(now);
  if (isSameDay(time, now)) return msg('Today');
  if (isSameDay(time, new Date(now).setDate(today.getDate() - 1))) return msg('Yesterday');
  const date = new Date(time);
  const isThisYear = date.getFullYear() === today.getFullYear();
  return date.toLocaleDateString(
    locale(),
    isThisYear ? { weekday: 'long', day: 'numeric', month: 'long' } : { dateStyle: 'long' },
  );
}

const renderBubble = (text: string): TemplateResult => html`<p class="bubble" dir="auto">${text}</p>`;

export function renderMessages(
  game: WordsSummary,
  messages: readonly ChatMessage[],
  { now, firstNew }: { now: number; firstNew?: number },
): unknown {
  // The browser's own region says whether its clock has 12 hours or 24, if it speaks the app's language.
  const language = new Intl.Locale(locale()).language;
  const clock = new Intl.DateTimeFormat(navigator.language.startsWith(language) ? undefined : locale(), {
    timeStyle: 'short',
  });
  const renderMessage = ({ number, seat, text, sent }: ChatMessage, index: number): TemplateResult => {
    const before = messages[index - 1];
    const beginsDay = !before || !isSameDay(before.sent, sent);
    const isFirstNew = number === firstNew;
    const beginsRun = beginsDay || isFirstNew || before.seat !== seat || sent - before.sent > RUN_MS;
    const isMine = seat === game.seat;
    return html`<li class=${classMap({ mine: isMine, 'first-new': isFirstNew })}>
      ${beginsDay ? html`<p class="break">${nameOfDay(sent, now)}</p>` : nothing}
      ${isFirstNew ? html`<p class="break new">${msg('New', { id: 'chat-new', desc: 'The line above the first unread message.' })}</p>` : nothing}
      <p class=${beginsRun ? 'byline' : 'visually-hidden'}>
        ${isMine ? html`<bdi>${msg('You')}</bdi>` : renderVerbatim(nameAt(game, seat))}
        <time datetime=${new Date(sent).toISOString()}>${clock.format(sent)}</time>
      </p>
      ${renderBubble(text)}
    </li>`;
  };
  return repeat(messages, ({ number }) => number, renderMessage);
}

export function renderUnsent(
  messages: readonly Unsent[],
  isOffline: boolean,
  actions: Record<'edit' | 'discard', (message: Unsent) => void>,
): unknown {
  const renderRefusal = (
    message: Unsent,
  ): TemplateResult => html`<p class="refusal" role="alert">${msg('Not sent.')} ${explain(message.refusal)}</p>
    <div>
      <button class="inline" @click=${() => actions.edit(message)}>${msg('Edit')}</button>
      <button class="inline" @click=${() => actions.discard(message)}>${msg('Delete')}</button>
    </div>`;
  const waiting = html`<p class=${isOffline ? 'byline' : 'visually-hidden'}>${isOffline ? msg('Will be sent when you are online') : msg('Sending…')}</p>`;
  return repeat(
    messages,
    ({ key }) => key,
    (message) =>
      html`<li class="mine unsent">${renderBubble(message.text)}${message.refusal ? renderRefusal(message) : waiting}</li>`,
  );
}
