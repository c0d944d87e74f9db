import { html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import { AppElement } from '../../../../../app/element.ts';
import { AsyncAction } from '../../../../../app/kit/tasks.ts';
import { explain, msg, plural, str } from '../../../../../app/text.ts';
import { isPermanentRefusal } from '../../../../../online/api.ts';
import type { ListedPlayer } from '../../../../../online/offers.ts';
import type { WordsOffer } from '../../../rules/online-game.ts';
import type { OnlineApp } from '../interfaces.ts';
import { describeListing } from '../ratings/rating.ts';
import { OnlineSheet } from '../sheets/online-sheet.ts';
import { describeLanguage, describeLayout, describeRules, joinNames } from '../summary.ts';
import { renderListedPlayer } from './listed-player.ts';

const REFRESH_MS = 4_000;
/** The list is put in order again only once it has been left alone for this long. */
const IDLE_MS = 30_000;
/** A press this soon after the rows have moved was meant for another row. */
const REACTION_MS = 700;

interface Row {
  offer: WordsOffer;
  isGone: boolean;
}

/** No row moves: a game that has gone keeps its place, and new ones go at the end. */
function updateInPlace(rows: Row[], offers: readonly WordsOffer[]): Row[] {
  const kept = rows.map((row) => {
    const offer = offers.find(({ id }) => id === row.offer.id);
    return { offer: offer ?? row.offer, isGone: !offer };
  });
  const added = offers.filter(({ id }) => !rows.some(({ offer }) => offer.id === id));
  return [...kept, ...added.map((offer) => ({ offer, isGone: false }))];
}

/** The time comes first, since a press of Join may start the clock. What is usual is left out. */
function renderTerms(offer: WordsOffer): TemplateResult {
  const { seats, rackSize } = offer;
  const terms = [
    seats > 2 && plural(msg('{count} player | {count} players'), { count: seats }),
    describeLanguage(offer),
    describeLayout(offer.layout),
    rackSize !== 7 && plural(msg('{count} tile a rack | {count} tiles a rack'), { count: rackSize }),
  ];
  return html`<b>${describeRules(offer).toReversed().join(' · ')}</b> · ${terms.filter(Boolean).join(' · ')}`;
}

/** It goes above the list, where no new row can take its place. */
export function renderPostButton(online: OnlineApp): TemplateResult {
  return html`<button class="large" @click=${() => online.openNewGame({ open: true })}>${msg('Post an open game')}</button>`;
}

/** The games that anyone may join. It keeps itself fresh for as long as it is in the page. */
@customElement('online-open-games')
export class OpenGames extends AppElement {
  @state() private rows?: Row[];
  @state() private failure?: unknown;
  /** Why a game could not be joined. It is said in that game's row, which keeps its size. */
  @state() private refusal?: { id: string; error: unknown };
  readonly #joining = new AsyncAction(this);
  #timer?: number;
  #lastUsed = performance.now();
  #lastMoved = Number.NEGATIVE_INFINITY;

  constructor(private readonly online: OnlineApp) {
    super(online.app);
    this.watch(online.client);
    this.listen(document, 'visibilitychange', () => this.#refresh());
    for (const type of ['pointerdown', 'pointermove', 'wheel', 'keydown'])
      this.listen(window, type, () => {
        this.#lastUsed = performance.now();
      });
  }

  override connectedCallback(): void {
    super.connectedCallback();
    void this.#refresh();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    clearTimeout(this.#timer);
  }

  protected override render(): TemplateResult {
    const { failure } = this;
    const { blocks } = this.online.client;
    // Any other game that has gone keeps its row for a while.
    const rows = this.rows?.filter(({ offer }) => !offer.players.some(({ id }) => blocks.has(id)));
    const list = repeat(
      rows ?? [],
      ({ offer }) => offer.id,
      (row) => this.#renderRow(row),
    );
    return html`${rows?.length ? html`<ul class="card">${list}</ul><small>${describeListing()}</small>` : nothing}
      <p class="status" role="status">${failure ? explain(failure) : this.#describeList(rows)}</p>`;
  }

  #describeList(rows: Row[] | undefined): string {
    if (!rows) return msg('Looking for open games…');
    if (this.online.client.games.all().some(({ open }) => open))
      return msg('You are waiting in an open game.');
    if (rows.some(({ isGone }) => !isGone)) return '';
    return msg('Nobody is waiting just now. Post an open game for others to join.');
  }

  #renderRow({ offer, isGone }: Row): TemplateResult {
    const names = joinNames(offer.players.map(({ name }) => name));
    const refusal = this.refusal?.id === offer.id ? explain(this.refusal.error) : undefined;
    const renderPlayer = (player: ListedPlayer): unknown =>
      renderListedPlayer(this.online, player, () => this.#refresh());
    const join = (): unknown => isGone || this.#joining.run(() => this.#join(offer.id));
    return html`<li class=${isGone ? 'gone' : ''}>
      <div class="listed-players">${offer.players.map(renderPlayer)}</div>
      <small>${renderTerms(offer)}</small>
      <button class="join" aria-label=${msg(str`Join ${names}`)} aria-disabled=${isGone || this.#joining.isBusy} @click=${join}>${msg('Join')}</button>
      ${refusal ? html`<p class="refusal" role="alert">${refusal}</p>` : nothing}
      ${isGone && !refusal ? html`<p class="gone-note">${msg('No longer open')}</p>` : nothing}
    </li>`;
  }

  async #join(id: string): Promise<void> {
    if (performance.now() - this.#lastMoved < REACTION_MS) return;
    this.refusal = undefined;
    try {
      await this.online.client.join(id);
    } catch (error) {
      this.refusal = { id, error };
      if (isPermanentRefusal(error)) await this.#refresh();
      return;
    }
    // A first game takes this list's place in Words online, so it is the sheet that must still be open.
    if (this.app.router.topSheet) await this.online.play(id);
  }

  async #refresh(): Promise<void> {
    clearTimeout(this.#timer);
    if (document.hidden) return;
    try {
      this.#show(await this.online.client.lobby.openGames());
      this.failure = undefined;
    } catch (error) {
      this.failure = error;
    }
    clearTimeout(this.#timer);
    if (this.isConnected) this.#timer = window.setTimeout(() => this.#refresh(), REFRESH_MS);
  }

  #show(offers: readonly WordsOffer[]): void {
    const steady = updateInPlace(this.rows ?? [], offers);
    const isInOrder = steady.every(({ offer }, index) => offer.id === offers[index]?.id);
    const isInUse = performance.now() - this.#lastUsed < IDLE_MS || this.querySelector(':focus-visible');
    if (isInOrder || isInUse) {
      this.rows = steady;
    } else {
      this.rows = updateInPlace([], offers);
      this.#lastMoved = performance.now();
    }
  }
}

@customElement('online-open-games-sheet')
export class OpenGamesSheet extends OnlineSheet {
  readonly heading = msg('Open games');
  readonly #list = new OpenGames(this.online);

  protected override render(): TemplateResult {
    return html`${renderPostButton(this.online)} ${this.#list}`;
  }
}
