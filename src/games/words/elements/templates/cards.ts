// What lies over the table: the menu, a question, the blank's letters, the ending.
import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { winners } from '../../rules/ending.ts';
import { ALPHABET } from '../../rules/tiles.ts';
import { describeResult, namesOf, withOwnSeatAsYou } from '../../view/descriptions.ts';
import type { Parts } from '../context.ts';
import { renderButton } from './controls.ts';

const QUESTIONS = {
  pass: ['askPass', 'pass'],
  resign: ['askResign', 'resign'],
  restart: ['askNewGame', 'newGame'],
} as const;

const REMOTE_ITEMS = ['exchange', 'pass', 'resign'];

/** The items never change, so the computer's reply moves none from under a finger. The first is harmless. */
function renderMenu({ board, source, say, actions }: Parts): TemplateResult {
  const { isMyTurn } = actions;
  const items = [
    ['exchange', isMyTurn, () => actions.startExchange()],
    ['pass', isMyTurn, () => actions.open('pass')],
    ['hint', isMyTurn, () => board.hint()],
    ['undo', board.canUndo, () => board.undo()],
    ['resign', actions.canResign, () => actions.open('resign')],
    ['newGame', true, () => actions.restart()],
  ] as const;
  const offered = items.filter(([name]) => !source.isRemote || REMOTE_ITEMS.includes(name));
  const buttons = offered.map(([name, isEnabled, act], index) => {
    const press = (): void => {
      actions.open();
      act();
    };
    return renderButton({
      icon: name,
      label: say(name),
      press,
      isDisabled: !isEnabled,
      claimsFocus: index === 0,
    });
  });
  return html`<div class="menu">${buttons}</div>`;
}

function renderLetters({ desk }: Parts): TemplateResult {
  const letters = [...ALPHABET].map((label, index) =>
    renderButton({ label, press: () => desk.name(label), claimsFocus: index === 0 }),
  );
  return html`<div class="letters">${letters}</div>`;
}

export function renderQuestion(parts: Parts): unknown {
  const { say, desk, actions } = parts;
  const card = desk.unnamed ? 'letters' : actions.card;
  if (!card) return nothing;
  const dismiss = (): void => (card === 'letters' ? desk.name() : actions.open());
  const cancel = { label: say(card === 'menu' ? 'close' : 'cancel'), press: dismiss };
  let title = say(card === 'menu' ? 'more' : 'chooseLetter');
  let body: TemplateResult;
  if (card === 'menu' || card === 'letters') {
    body = html`${card === 'menu' ? renderMenu(parts) : renderLetters(parts)}${renderButton(cancel)}`;
  } else {
    const [question, answer] = QUESTIONS[card];
    const confirm = { label: say(answer), press: () => actions.confirm(), isPrimary: true };
    title = say(question);
    body = html`<div class="answers">${renderButton({ ...cancel, claimsFocus: true })}${renderButton(confirm)}</div>`;
  }
  return keyed(
    card,
    html`<div class="curtain asking" @click=${(event: Event) => event.target === event.currentTarget && dismiss()}>
      <div class="card" part="card" role="dialog" aria-labelledby="question" tabindex="-1">
        <p id="question" class=${card === 'menu' ? 'unseen' : 'headline'}>${title}</p>
        ${body}
      </div>
    </div>`,
  );
}

export function renderEnding(parts: Parts, isCovered: boolean): TemplateResult | typeof nothing {
  const { board, source, view, say, actions } = parts;
  if (!view.over || source.isWatching || actions.hidesEnding) return nothing;
  const [headline, detail] = describeResult(say, source.isRemote ? withOwnSeatAsYou(say, view) : view);
  const standings = namesOf(say, view)
    .map((name, seat) => ({ name, score: view.scores[seat] ?? 0, hasWon: winners(view).includes(seat) }))
    .sort((one, other) => Number(other.hasWon) - Number(one.hasWon) || other.score - one.score);
  return html`<div class="curtain ending" ?inert=${isCovered}>
    <div class="card" part="card" role="group" aria-labelledby="ended" tabindex="-1" data-claims-focus>
      <p id="ended"><b class="headline">${headline}</b> ${detail}</p>
      <dl class="standings">
        ${standings.map(({ name, score, hasWon }) => html`<div class=${hasWon ? 'winner' : ''}><dt><bdi>${name}</bdi></dt><dd>${score}</dd></div>`)}
      </dl>
      <slot name="ending"></slot>
      <div class="answers">
        ${renderButton({ label: say('seeBoard'), press: () => actions.showEnding(false) })}
        ${source.isRemote ? nothing : renderButton({ label: say('playAgain'), press: () => void board.restart(), isPrimary: true })}
      </div>
    </div>
  </div>`;
}
