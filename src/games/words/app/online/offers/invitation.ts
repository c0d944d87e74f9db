// What an invitation says, whether it came as a link or from a past opponent.
import { html, type TemplateResult } from 'lit';
import { msg, plural } from '../../../../../app/text.ts';
import { EMPTY_BOARD } from '../../../rules/grid.ts';
import type { WordsOffer } from '../../../rules/online-game.ts';
import { describeLanguage, describeLayout, describeRules, renderNames } from '../summary.ts';

export function renderInviters(names: readonly string[]): TemplateResult {
  const hosts = renderNames(names);
  const lead =
    names.length > 1
      ? msg(html`${hosts} invite you to play Words.`, { desc: 'Two or three names.' })
      : msg(html`${hosts} invites you to play Words.`, { desc: 'One name.' });
  return html`<p class="lead-in wrap-anywhere">${lead}</p>`;
}

export function renderTerms(game: Omit<WordsOffer, 'id' | 'players'>, theme: string): TemplateResult {
  const { seats, layout, rackSize } = game;
  return html`<div class="card terms">
    <words-picture .layout=${layout} .board=${EMPTY_BOARD} theme=${theme}></words-picture>
    <ul>
      <li>${describeLanguage(game)}</li>
      <li>${plural(msg('{count} player | {count} players'), { count: seats })}</li>
      <li>${describeLayout(layout)}</li>
      <li>${plural(msg('{count} tile on a rack | {count} tiles on a rack'), { count: rackSize })}</li>
      ${describeRules(game).map((rule) => html`<li>${rule}</li>`)}
    </ul>
  </div>`;
}
