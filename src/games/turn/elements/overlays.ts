// What lies over the board: a banner, call-outs, and the card of a pause or an ending.

import { html, nothing, type TemplateResult } from 'lit';
import { AsyncDirective, directive, type ElementPart } from 'lit/async-directive.js';
import { keyed } from 'lit/directives/keyed.js';
import { adoptCss } from '../../../ui/element.ts';
import { keepIgnoringTaps } from '../../../ui/late-taps.ts';
import { formatValue } from '../../../ui/phrases.ts';
import { type Stage, starsForWin } from '../rules/journey/stage.ts';
import type { State } from '../rules/state.ts';
import { endingOf } from '../view/announcements.ts';
import type { Say } from '../view/english.ts';
import type { FeedbackSay } from '../view/feedback-english.ts';
import { ADD_ON, type Board } from './board-interface.ts';
import overlaysCss from './overlays.css?inline';
import { renderStars } from './stars.ts';

export type Banner = readonly [phrase: 'atLevel' | 'noHint', values?: Parameters<FeedbackSay>[1]];

interface OverlaysView {
  board: Board;
  state: State;
  say: FeedbackSay;
  /** The ending waits for the tiles to come to rest. */
  settled: boolean;
  banner?: Banner;
  onBannerEnd(): void;
  onResume(): void;
  onRestart(): void;
}

function renderBanner(say: FeedbackSay, banner: Banner, onEnd: () => void): unknown {
  const [phrase, values] = banner;
  return keyed(
    banner,
    html`<p class="banner" part="banner" aria-hidden="true" @animationend=${onEnd}>
      <b>${say(phrase, values)}</b> ${say(`${phrase}Detail`, values)}
    </p>`,
  );
}

/** Asks for the height that a card needs. A board whose height the page has not set then grows, for as long as the card is up. */
class MakeRoom extends AsyncDirective {
  #card?: HTMLElement;
  #area?: HTMLElement | null;
  #frame = 0;
  // Resizing the board inside the observer's own callback would raise an error in the page.
  readonly #observer = new ResizeObserver(() => {
    this.#frame ||= requestAnimationFrame(() => this.#grow());
  });

  render(): unknown {
    return nothing;
  }

  override update({ element }: ElementPart): unknown {
    if (!this.#card) element.addEventListener('slotchange', () => this.#observe());
    this.#card = element as HTMLElement;
    this.#observe();
    return nothing;
  }

  protected override reconnected(): void {
    this.#observe();
  }

  protected override disconnected(): void {
    this.#observer.disconnect();
    cancelAnimationFrame(this.#frame);
    this.#frame = 0;
    this.#area?.style.removeProperty('flex-basis');
    this.#area?.classList.remove('grown');
  }

  /** A card that is already at its limit keeps its size when the page's content in it grows. */
  #observe(): void {
    if (!this.#card || !this.isConnected) return;
    const slotted = this.#card.querySelector('slot')?.assignedElements() ?? [];
    for (const element of [this.#card, ...slotted]) this.#observer.observe(element);
  }

  #grow(): void {
    this.#frame = 0;
    const card = this.#card;
    this.#area = card?.closest<HTMLElement>('.area');
    if (!card || !this.#area) return;
    const needed = card.scrollHeight + 2 * card.clientTop;
    if (needed <= this.#area.clientHeight) return;
    this.#area.style.flexBasis = `${needed + 1}px`;
    this.#area.classList.add('grown');
  }
}

const makeRoom = directive(MakeRoom);

export function renderCard<Key extends string>(
  say: Say<Key>,
  [headline, detail]: [Key, Key?],
  body: unknown,
  label: Key,
  onClick?: () => void,
): TemplateResult {
  return html`<div class="backdrop" @pointerdown=${keepIgnoringTaps}>
    <div class="ending" part="card" role="group" aria-labelledby="headline" tabindex="-1" ${makeRoom()}>
      <p id="headline"><b>${say(headline)}</b><span class="detail">${detail && say(detail)}</span></p>
      ${body}
      ${onClick ? html`<button type="button" part="card-button" @click=${onClick}>${say(label)}</button>` : nothing}
    </div>
  </div>`;
}

function renderAdditions(board: Board): TemplateResult {
  return html`${board[ADD_ON]?.renderEnding()}<slot name="ending"></slot>`;
}

function renderEnding({ board, state, say }: OverlaysView, onRestart?: () => void): TemplateResult {
  const counts = [say('turnCount', { count: state.turns }), say('tileCount', { count: state.cleared })];
  if (state.mode === 'levels') counts.unshift(say('atLevel', { level: state.level }));
  const score = html`<p class="final-score">${formatValue(state.score, board.wording.locale)}</p>
    <p class="detail">${counts.join(' · ')}</p>`;
  const body = html`${state.mode === 'puzzle' ? nothing : score}${renderAdditions(board)}`;
  return renderCard(say, endingOf(state), body, 'playAgain', onRestart);
}

function renderStageEnding(
  { board, state, say }: OverlaysView,
  stage: Stage,
  onRestart?: () => void,
): TemplateResult {
  const score = `${say('score')} ${formatValue(state.score, board.wording.locale)}`;
  const result = state.won
    ? html`${renderStars(starsForWin(stage, state.turns, board.assisted), say)}
        <p class="detail">${say('turnCount', { count: state.turns })} · ${score}</p>`
    : html`<p>${say('goalCount', { count: state.goalsLeft ?? 0 })}</p>`;
  const body = html`${result}${renderAdditions(board)}`;
  return renderCard(say, endingOf(state), body, state.won ? 'playAgain' : 'tryAgain', onRestart);
}

function renderOwnCard(view: OverlaysView): unknown {
  const { board, state, say, settled } = view;
  if (board.paused) return renderCard(say, ['paused', 'pausedDetail'], nothing, 'resume', view.onResume);
  if (!state.over || !settled) return nothing;
  const onRestart = board.readonly ? undefined : view.onRestart;
  return state.stage ? renderStageEnding(view, state.stage, onRestart) : renderEnding(view, onRestart);
}

export function renderOverlays(view: OverlaysView): TemplateResult {
  const { board, say, banner } = view;
  adoptCss(board, overlaysCss);
  const otherCard = board[ADD_ON]?.renderCard();
  return html`<div class="call-outs" aria-hidden="true"></div>
    ${banner ? renderBanner(say, banner, view.onBannerEnd) : nothing}
    ${otherCard} ${otherCard ? nothing : renderOwnCard(view)}`;
}
