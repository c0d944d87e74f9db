import { html, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { renderSegments } from '../../../../../app/kit/widgets.ts';
import { randomId } from '../../../../../app/storage/save.ts';
import { msg } from '../../../../../app/text.ts';
import { DEFAULT_TIME_LIMIT } from '../../../../../online/protocol.ts';
import { SETS_WITH_LISTS, tileSetOf, tilesField } from '../../../rules/tile-sets/index.ts';
import { renderLayouts, renderRackSizeField } from '../../board-form.ts';
import { labelOfSet } from '../../names.ts';
import { type Choices, defaultTiles, recallChoices } from '../../new-game-choices.ts';
import { describeDuration } from '../time-left.ts';
import { OnlineSheet } from './online-sheet.ts';

type Options = Pick<Choices, 'layout' | 'rack' | 'tiles'> & { seats: number; timeLimit: number | null };

const SEATS = [2, 3, 4].map((seats) => [seats, String(seats)] as const);
/** In seconds. */
const TIME_LIMITS = [120, 300, 900, 3_600, 86_400, 259_200, 604_800, null];

function firstOptions(): Options {
  const { layout, rack, tiles: last } = recallChoices();
  const tiles = SETS_WITH_LISTS.find((name) => name === last) ?? defaultTiles();
  return { seats: 2, layout, rack, tiles, timeLimit: DEFAULT_TIME_LIMIT };
}

function renderSelect<Value>(
  id: string,
  label: string,
  choices: readonly (readonly [Value, string])[],
  chosen: Value,
  choose: (value: Value) => void,
): TemplateResult {
  const change = ({ target }: Event): void => {
    const choice = choices[(target as HTMLSelectElement).selectedIndex];
    if (choice) choose(choice[0]);
  };
  const options = choices.map(
    ([value, name]) => html`<option .selected=${value === chosen}>${name}</option>`,
  );
  return html`<div class="line">
    <label for=${id}>${label}</label>
    <select id=${id} @change=${change}>${options}</select>
  </div>`;
}

@customElement('online-new-game-sheet')
export class NewOnlineGameSheet extends OnlineSheet {
  readonly heading = msg('New online game');
  @state() private options = firstOptions();
  /** A try that timed out may have made the game, and the next must find that one. */
  #key = randomId();

  protected override render(): TemplateResult {
    return this.renderIfUnread() ?? this.#renderForm();
  }

  #renderForm(): TemplateResult {
    const { seats, layout, rack, tiles, timeLimit } = this.options;
    const choose = (change: Partial<Options>): void => {
      this.options = { ...this.options, ...change };
      this.#key = randomId();
    };
    const players = msg('Players');
    const times = TIME_LIMITS.map(
      (limit) => [limit, limit ? describeDuration(limit * 1000) : msg('No limit')] as const,
    );
    const sets = SETS_WITH_LISTS.map((name) => [name, labelOfSet(name)] as const);
    return html`<form class="new-words new-online" @submit=${this.action.onSubmit((field) => this.#create(field('name')))}>
      <div>
        ${this.renderNameIfNeeded()} ${this.renderSignInOffer()}
        <div class="card">
          <div class="line">${players} ${renderSegments(players, SEATS, seats, (count) => choose({ seats: count }))}</div>
          ${renderSelect('time-limit', msg('Time per move'), times, timeLimit, (limit) => choose({ timeLimit: limit }))}
        </div>
        <small>${timeLimit ? msg('Whoever runs out of time is out of the game.') : msg('The game waits for as long as it takes.')}</small>
      </div>
      <div>
        ${renderLayouts(layout, this.theme, choose)}
        <div class="card">
          ${renderSelect('online-tiles', msg('Language'), sets, tiles, (name) => choose({ tiles: name }))}
          ${renderRackSizeField(rack, choose)}
        </div>
      </div>
      <div class="pinned stack">${this.renderSubmit(msg('Create and invite'))}</div>
    </form>`;
  }

  async #create(name: string): Promise<void> {
    await this.signUpIfNeeded(name);
    // A server of an earlier release refuses the field, and can still make an English game.
    const { tiles, ...options } = this.options;
    const { id } = await this.client.create({
      ...options,
      ...tilesField(tileSetOf({ tiles })),
      key: this.#key,
    });
    if (!this.signal.aborted) await this.online.play(id);
  }
}
