// What can be done once a game is over, and the ways to leave one.

import { html, nothing, type TemplateResult } from 'lit';
import { ask, type Question } from '../../../../../app/kit/question-sheet.ts';
import { AsyncAction } from '../../../../../app/kit/tasks.ts';
import { msg, plural } from '../../../../../app/text.ts';
import { engine } from '../../../engine/index.ts';
import type { OnlineGame } from '../../../rules/online-game.ts';
import { reviewGame } from '../../replay/replay-sheet.ts';
import { onlineGameAddress } from '../../routes.ts';
import { shareGame } from '../../share.ts';
import { renderVerbatim } from '../../summary.ts';
import type { ShownGame } from '../interfaces.ts';
import { renderRatingChanges } from '../ratings/rating.ts';
import { isRematchOffered, nameAt, opponentsWithIds, otherSeats, renderNames } from '../summary.ts';

const QUESTIONS = {
  cancel: () => ({
    heading: msg('Cancel this game?'),
    text: msg('Nobody else has joined it, and its invitation will stop working.'),
    yes: msg('Cancel game'),
    no: msg('Keep waiting'),
  }),
  leave: () => ({
    heading: msg('Leave this game?'),
    text: msg('Your seat will be free for someone else.'),
    yes: msg('Leave game'),
    no: msg('Keep waiting'),
  }),
  remove: () => ({
    heading: msg('Remove this game?'),
    text: msg('It will leave your list on every device, with its chat, for good. The other players keep it.'),
    yes: msg('Remove game'),
    no: msg('Keep it'),
  }),
} satisfies Record<string, () => Question>;

/** What leaving would mean now. A game in play can only be resigned. */
function leavingQuestion(game: OnlineGame): (() => Question) | undefined {
  if (game.status === 'waiting') return otherSeats(game).length > 0 ? QUESTIONS.leave : QUESTIONS.cancel;
  return game.over ? QUESTIONS.remove : undefined;
}

/** The question is withdrawn as soon as it is untrue, as when somebody joins. */
async function askAndLeave(screen: ShownGame): Promise<void> {
  const { online, game } = screen;
  const { app, client } = online;
  const question = leavingQuestion(game);
  // The menu may have been open since before the game began.
  if (!question) return app.router.closeSheets();
  const withdrawIfUntrue = (): void => {
    if (leavingQuestion(client.games.view(game.id) ?? game) !== question) app.router.closeSheets();
  };
  client.addEventListener('change', withdrawIfUntrue);
  const isAgreed = await ask(app, question());
  client.removeEventListener('change', withdrawIfUntrue);
  if (!isAgreed) return;
  app.router.closeSheets();
  await online.runOrNotify(() => client.leave(game.id));
}

export function renderLeaveButton(screen: ShownGame, className = ''): unknown {
  const question = leavingQuestion(screen.game);
  if (!question) return nothing;
  return html`<button class=${className} @click=${() => askAndLeave(screen)}>${question().yes}</button>`;
}

/** Unlike a rematch, it lets the player choose other terms. */
function renderNewGameWith({ game, online }: ShownGame): unknown {
  const guests = opponentsWithIds(game).filter(({ id }) => !online.client.blocks.has(id));
  if (guests.length === 0) return nothing;
  const names = renderNames(guests.map(({ name }) => name));
  return html`<button class="wrap-anywhere" @click=${() => online.openNewGame({ guests })}>
    <span>${msg(html`New game with ${names}`, { desc: 'One or more names.' })}</span>
  </button>`;
}

/** The server refuses one with a player whom the asker has blocked. A view that an earlier release stored has no ids. */
function canOfferRematch({ game, online }: ShownGame): boolean {
  const opponents = opponentsWithIds(game);
  return (
    !game.playerIds || (opponents.length > 0 && !opponents.some(({ id }) => online.client.blocks.has(id)))
  );
}

/** The buttons of a finished game. The server sends the record, which shows every tile, only then. */
export class Ending {
  readonly #rematch: AsyncAction;

  constructor(private readonly screen: ShownGame) {
    this.#rematch = new AsyncAction(screen);
  }

  renderCard(): unknown {
    const { game, online } = this.screen;
    const { record, rematch, seat } = game;
    if (!record) return nothing;
    const askers = rematch && isRematchOffered(game) ? rematch.seats : [];
    // Several long names would push the buttons off a small screen.
    const name = renderVerbatim(nameAt(game, askers[0] ?? 0));
    const wish =
      askers.length > 1
        ? plural(msg('{count} player wants a rematch. | {count} players want a rematch.'), {
            count: askers.length,
          })
        : msg(html`${name} wants a rematch.`);
    const offer = html`${wish}
      <button class="inline" @click=${() => this.#decline()}>${msg('No thanks')}</button>`;
    return html`<div slot="ending" class="ending-extras">
      ${renderRatingChanges(this.screen)}
      <p class="offer" role="status">${askers.length > 0 ? offer : nothing}</p>
      ${this.#renderRematch('primary main-action')}
      <div class="row">
        <button @click=${() => reviewGame(online.words, record, seat, game.log)}>${msg('Review')}</button>
        <button @click=${() => this.#share(record)}>${msg('Share')}</button>
      </div>
    </div>`;
  }

  renderMenu(): unknown {
    const { game, online } = this.screen;
    const { record } = game;
    if (!record) return nothing;
    return html`${this.#renderRematch('')} ${renderNewGameWith(this.screen)}
      <button @click=${() => reviewGame(online.words, record, game.seat, game.log)}>${msg('Review this game')}</button>
      <button @click=${() => this.#share(record)}>${msg('Share this game')}</button>`;
  }

  #renderRematch(className: string): TemplateResult | typeof nothing {
    const { game, online } = this.screen;
    const { rematch, seat } = game;
    if (rematch?.full && !rematch.seats.includes(seat)) return nothing;
    if (!rematch?.seats.includes(seat) && !canOfferRematch(this.screen)) return nothing;
    let label = msg('Rematch');
    if (rematch?.seats.length)
      label = rematch.seats.includes(seat) ? msg('Go to rematch') : msg('Accept rematch');
    const run = (): unknown => this.#rematch.run(() => online.runOrNotify(() => this.#playRematch()));
    return html`<button class=${className} aria-busy=${this.#rematch.isBusy} @click=${run}>${label}</button>`;
  }

  async #playRematch(): Promise<void> {
    const { game, online, signal } = this.screen;
    const { app, client } = online;
    const joined = game.rematch?.seats.includes(game.seat) ? client.games.view(game.rematch.id) : undefined;
    const { id } = joined ?? (await client.rematch(game.id));
    if (!signal.aborted) app.router.navigate(onlineGameAddress(id));
  }

  #decline(): Promise<void> {
    const { game, online, board } = this.screen;
    board.focus();
    return online.runOrNotify(() => online.client.declineRematch(game.id));
  }

  #share(record: string): Promise<void> {
    const { online, board } = this.screen;
    return online.app.runWhenLoaded(engine.ask('open', record), (game) =>
      shareGame(online.app, game, board.position),
    );
  }
}
