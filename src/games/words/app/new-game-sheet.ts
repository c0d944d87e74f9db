import { Task } from '@lit/task';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { until } from 'lit/directives/until.js';
import { FORWARD_ICON, icon } from '../../../app/kit/icons.ts';
import { GameSheet } from '../../../app/kit/sheet.ts';
import { askIfOffered } from '../../../online/availability.ts';
import { STANDARD_LEXICON } from '../rules/state.ts';
import { renderLayouts, renderRack } from './board-form.ts';
import { type Choices, recallChoices, rememberChoices, setupOf } from './choices.ts';
import { ImportSheet } from './import-sheet.ts';
import { nameOfList } from './lists.ts';
import { ListsSheet } from './lists-sheet.ts';
import { loadLobby } from './online/load.ts';
import { renderSeats } from './seats-form.ts';
import { newGame } from './session.ts';
import type { WordsApp } from './words-app.ts';

@customElement('words-new-game-sheet')
export class NewGameSheet extends GameSheet<WordsApp> {
  readonly heading = 'New game';
  @state() private choices = recallChoices();
  protected override readonly data = new Task(this, {
    args: () => [],
    task: async () => {
      // The list chosen last time may have been removed since.
      if (!(await this.game.lists.own(this.choices.lexicon))) this.#choose({ lexicon: STANDARD_LEXICON });
      const { answer } = await askIfOffered();
      return { onlineButton: answer.then((isOffered) => (isOffered ? this.#renderOnline() : nothing)) };
    },
  });

  protected override render(): TemplateResult {
    const choose = (change: Partial<Choices>): void => this.#choose(change);
    const { layout, rack, lexicon } = this.choices;
    const list = lexicon === STANDARD_LEXICON ? 'Built-in' : nameOfList(lexicon);
    const chooseList = (): unknown => ListsSheet.open(this.game, lexicon, (id) => choose({ lexicon: id }));
    return html`<form class="new-words" @submit=${(event: SubmitEvent) => this.#start(event)}>
      <div>${until(this.data.value?.onlineButton)}${renderSeats(this.choices, choose)}</div>
      <div>
        ${renderLayouts(layout, this.theme, choose)}
        <div class="card">
          ${renderRack(rack, choose)}
          <div class="line">
            Word list
            <button type="button" class="chooser" aria-label="Word list: ${list}" @click=${chooseList}><span>${list}</span>${icon(FORWARD_ICON)}</button>
          </div>
        </div>
        <button type="button" class="inline" @click=${() => ImportSheet.open(this.game)}>Import a game or a position</button>
      </div>
      <div class="pinned"><button class="primary broad">Start</button></div>
    </form>`;
  }

  #renderOnline(): TemplateResult {
    const open = (): unknown => this.app.attempt(async () => (await loadLobby(this.game)).openNewGame());
    return html`<button type="button" class="chooser to-online" @click=${open}><span>Play a friend online</span>${icon(FORWARD_ICON)}</button>`;
  }

  #choose(change: Partial<Choices>): void {
    this.choices = { ...this.choices, ...change };
  }

  #start(event: SubmitEvent): void {
    event.preventDefault();
    rememberChoices(this.choices);
    void this.game.start(newGame(setupOf(this.choices)));
  }
}
