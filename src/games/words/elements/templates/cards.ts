// The cards that cover the table: the menu, its questions, the blank's letters and the end of the game.
import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { keepIgnoringTaps } from '../../../../ui/late-taps.ts';
import { openPlay } from '../../rules/challenge.ts';
import { winners } from '../../rules/ending.ts';
import type { View } from '../../rules/state.ts';
import {
  describeDropOut,
  describeOvertime,
  describeResult,
  describeRisk,
  hasLongLabels,
  namesOf,
  withOwnSeatAsYou,
} from '../../view/descriptions.ts';
import type { Say } from '../../view/english.ts';
import {
  canChallenge,
  canMoveOn,
  closeCard,
  confirmCard,
  dismissCard,
  openCard,
  requestCommand,
  setEndingHidden,
  startExchange,
  startNewGame,
} from '../actions.ts';
import type { BoardContext } from '../context.ts';
import { renderButton } from './controls.ts';
import { marking, renderMarked } from './untranslated.ts';

/** The phrases of each question, and of the button that confirms it. */
const QUESTIONS = {
  pass: ['askPass', 'pass'],
  challenge: ['askChallenge', 'challenge'],
  resign: ['askResign', 'resign'],
  restart: ['askNewGame', 'newGame'],
} as const;

const REMOTE_ITEMS = ['exchange', 'pass', 'challenge', 'resign'];

/** Items are disabled and not removed, so none moves under a finger when the computer replies. The first takes focus, and is harmless. */
function renderMenu(context: BoardContext): TemplateResult {
  const { board, source, say } = context;
  const canMove = canMoveOn(context);
  const items = [
    ['exchange', canMove, () => startExchange(context)],
    ['pass', canMove, () => openCard(context, 'pass')],
    context.draft.view?.challenge
      ? (['challenge', canChallenge(context), () => openCard(context, 'challenge')] as const)
      : (['hint', canMove && !source.isFindingHint, () => requestCommand(context, 'hint')] as const),
    ['undo', board.canUndo, () => requestCommand(context, 'undo')],
    ['resign', source.canResign, () => openCard(context, 'resign')],
    ['newGame', true, () => startNewGame(context)],
  ] as const;
  const offered = items.filter(([name]) => !source.isRemote || REMOTE_ITEMS.includes(name));
  const buttons = offered.map(([name, isEnabled, act], index) => {
    const press = (): void => {
      closeCard(context);
      act();
    };
    return renderButton({
      icon: name,
      label: say(name),
      press,
      isDisabled: !isEnabled,
      autofocus: index === 0,
    });
  });
  return html`<div class="menu">${buttons}</div>`;
}

function renderLetters({ draft }: BoardContext): TemplateResult {
  const { set } = draft;
  const letters = [...set.letters].map((tile, index) =>
    renderButton({ label: set.labelOf(tile), press: () => draft.nameBlank(tile), autofocus: index === 0 }),
  );
  return html`<div class="letters ${hasLongLabels(set) ? 'with-long-labels' : ''}" translate="no" lang=${set.language?.tag ?? nothing}>${letters}</div>`;
}

/** The card that is waiting for the player's answer, if there is one. */
export function renderQuestion(context: BoardContext): unknown {
  const { draft, say } = context;
  const card = draft.unnamedBlank ? 'letters' : context.card;
  if (!card) return nothing;
  const dismiss = (): void => dismissCard(context);
  const cancel = { label: say(card === 'menu' ? 'close' : 'cancel'), press: dismiss };
  let title: unknown = say(card === 'menu' ? 'more' : 'chooseLetter');
  let body: TemplateResult;
  if (card === 'menu' || card === 'letters') {
    body = html`${card === 'menu' ? renderMenu(context) : renderLetters(context)}${renderButton(cancel)}`;
  } else {
    const [question, answer] = QUESTIONS[card];
    const confirm = { label: say(answer), press: () => confirmCard(context), isPrimary: true };
    const { view } = draft;
    const play = card === 'challenge' && view ? openPlay(view) : undefined;
    title = renderMarked(marking(say)(question, { words: [...new Set(play?.words)].join(', ') }), draft.set);
    const risk = play && view && html`<p id="risk">${describeRisk(say, view)}</p>`;
    body = html`${risk}<div class="answers">${renderButton({ ...cancel, autofocus: true })}${renderButton(confirm)}</div>`;
  }
  return keyed(
    card,
    html`<div class="overlay question" @click=${(event: Event) => event.target === event.currentTarget && dismiss()}>
      <div class="card" part="card" role="dialog" aria-labelledby="question" aria-describedby=${card === 'challenge' ? 'risk' : nothing} tabindex="-1">
        <p id="question" class=${card === 'menu' ? 'visually-hidden' : 'headline'}>${title}</p>
        ${body}
      </div>
    </div>`,
  );
}

function renderStandings(say: Say, view: View): TemplateResult {
  const standings = namesOf(say, view)
    .map((name, seat) => ({
      name,
      score: view.scores[seat] ?? 0,
      hasWon: winners(view).includes(seat),
      dropOut: describeDropOut(say, view, seat),
      overtime: describeOvertime(say, view, seat),
    }))
    .sort(
      (one, other) =>
        Number(other.hasWon) - Number(one.hasWon) ||
        Number(!other.dropOut) - Number(!one.dropOut) ||
        other.score - one.score,
    );
  const rows = standings.map(
    ({
      name,
      score,
      hasWon,
      dropOut,
      overtime,
    }) => html`<div class=${hasWon ? 'winner' : ''} ?data-resigned=${dropOut}>
      <dt><bdi translate="no">${name}</bdi> ${dropOut ? html`<small>${dropOut}</small>` : nothing}</dt>
      <dd dir="ltr">${score}</dd>
      ${overtime ? html`<dd class="overtime">${overtime}</dd>` : nothing}
    </div>`,
  );
  return html`<dl class="standings">${rows}</dl>`;
}

export function renderEnding(
  context: BoardContext,
  view: View,
  isCovered: boolean,
): TemplateResult | typeof nothing {
  const { source, say } = context;
  if (!view.over || source.isWatching || context.isEndingHidden) return nothing;
  const best = source.isRemote ? undefined : context.board.best;
  const [headline, detail] = describeResult(
    marking(say),
    source.isRemote ? withOwnSeatAsYou(say, view) : view,
  );
  return html`<div class="overlay ending-backdrop"></div>
  <div class="ending" ?inert=${isCovered}>
    <div class="card" part="card" role="group" aria-labelledby="ended" tabindex="-1" data-autofocus @pointerdown=${keepIgnoringTaps}>
      <div class="result">
        <p id="ended"><b class="headline">${renderMarked(headline)}</b> ${renderMarked(detail)}</p>
        ${renderStandings(say, view)}
        ${best ? html`<p part="best">${say('best', { score: best })}</p>` : nothing}
      </div>
      <div class="choices">
        <slot name="ending"></slot>
        <div class="answers">
          ${renderButton({ label: say('seeBoard'), press: () => setEndingHidden(context, true) })}
          ${source.isRemote ? nothing : renderButton({ label: say('playAgain'), press: () => requestCommand(context, 'restart', 'card'), isPrimary: true })}
        </div>
      </div>
    </div>
  </div>`;
}
