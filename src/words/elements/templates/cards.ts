// What lies over the table: the menu, a question, the blank's letters, the ending.
import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { repeat } from 'lit/directives/repeat.js';
import { winners } from '../../rules/ending.ts';
import { ALPHABET } from '../../rules/tiles.ts';
import { describeResult, namesOf } from '../../view/speech.ts';
import type { Parts } from '../parts.ts';
import { type Button, renderButton } from './controls.ts';

const QUESTIONS = {
  pass: ['askPass', 'pass'],
  resign: ['askResign', 'resign'],
  restart: ['askNewGame', 'newGame'],
} as const;

/** Only what can be done now is offered, but for an exchange, which says why it cannot. */
function renderMenu({ board, say, actions }: Parts): TemplateResult {
  const item = (
    name: 'hint' | 'exchange' | 'pass' | 'undo' | 'resign' | 'newGame',
    act: () => unknown,
  ): Button => ({
    icon: name,
    label: say(name),
    press() {
      actions.open();
      act();
    },
  });
  const { isMyTurn } = actions;
  const items = [
    isMyTurn && item('hint', () => board.hint()),
    isMyTurn && { ...item('exchange', () => actions.startExchange()), isIdle: !actions.canExchange },
    isMyTurn && item('pass', () => actions.open('pass')),
    board.canUndo && item('undo', () => board.undo()),
    isMyTurn && item('resign', () => actions.open('resign')),
    item('newGame', () => actions.restart()),
  ].filter((button) => button !== false);
  // Keyed, so that the computer's reply cannot change the button under a finger into another.
  return html`<div class="menu">${repeat(
    items,
    ({ icon }) => icon,
    (button, index) => renderButton({ ...button, claimsFocus: index === 0 }),
  )}</div>`;
}

function renderLetters({ desk }: Parts): TemplateResult {
  const letters = [...ALPHABET].map((label, index) =>
    renderButton({ label, press: () => desk.name(label), claimsFocus: index === 0 }),
  );
  return html`<div class="letters">${letters}</div>`;
}

/** While the card is arriving, a click is the second of a double tap. */
function isBesideCard({ target, currentTarget }: Event): boolean {
  return target === currentTarget && (target as Element).getAnimations({ subtree: true }).length === 0;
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
    html`<div class="curtain asking" @click=${(event: Event) => isBesideCard(event) && dismiss()}>
      <div class="card" part="card" role="dialog" aria-labelledby="question" tabindex="-1">
        <p id="question" class=${card === 'menu' ? 'unseen' : 'headline'}>${title}</p>
        ${body}
      </div>
    </div>`,
  );
}

export function renderEnding({
  board,
  state,
  view,
  say,
  seating,
  actions,
}: Parts): TemplateResult | typeof nothing {
  if (!view.over || seating.isWatching(state) || actions.hidesEnding) return nothing;
  const [headline, detail] = describeResult(say, view);
  const standings = namesOf(say, view)
    .map((name, seat) => ({ name, score: view.scores[seat] ?? 0, hasWon: winners(view).includes(seat) }))
    .sort((one, other) => Number(other.hasWon) - Number(one.hasWon) || other.score - one.score);
  return html`<div class="curtain ending">
    <div class="card" part="card" role="group" aria-labelledby="ended" tabindex="-1" data-claims-focus>
      <p id="ended"><b class="headline">${headline}</b> ${detail}</p>
      <dl class="standings">
        ${standings.map(({ name, score, hasWon }) => html`<div class=${hasWon ? 'winner' : ''}><dt><bdi>${name}</bdi></dt><dd>${score}</dd></div>`)}
      </dl>
      <slot name="ending"></slot>
      <div class="answers">
        ${renderButton({ label: say('seeBoard'), press: () => actions.showEnding(false) })}
        ${renderButton({ label: say('playAgain'), press: () => void board.restart(), isPrimary: true })}
      </div>
    </div>
  </div>`;
}
