import { html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { until } from 'lit/directives/until.js';
import { CROSS_ICON, FORWARD_ICON, icon, PLUS_ICON } from '../../../app/kit/icons.ts';
import { GameSheet } from '../../../app/kit/sheet.ts';
import { renderSegments } from '../../../app/kit/widgets.ts';
import { msg, str } from '../../../app/text.ts';
import { checkOnlineAvailable } from '../../../online/availability.ts';
import type { Level } from '../rules/index.ts';
import { LONGEST_NAME } from '../rules/players.ts';
import { LEVELS, NO_LEXICON } from '../rules/state.ts';
import { DEFAULT_SET, setOfBuiltInList } from '../rules/tile-sets/index.ts';
import { renderLayouts, renderRackSizeField } from './board-form.ts';
import { renderClubCard } from './club-fields.ts';
import { ImportSheet } from './import-sheet.ts';
import { labelOfSet, nameOfLevel, namesOfPlayers } from './names.ts';
import {
  type Choices,
  LEAST_SEATS,
  MOST_SEATS,
  playerOf,
  recallChoices,
  rememberChoices,
  type Seat,
  setupOf,
} from './new-game-choices.ts';
import { loadOnlinePlay } from './online/load.ts';
import { newGame } from './session.ts';
import { TileSetsSheet } from './tile-sets-sheet.ts';
import { hasOwnList, listsFor, nameOfList } from './word-lists.ts';
import { WordListsSheet } from './word-lists-sheet.ts';
import type { WordsApp } from './words-app.ts';

type Choose = (change: Partial<Choices>) => void;

function describeLevel(level: Level, tiles: string): string {
  const descriptions: Record<Level, string> = {
    // Only English words are graded.
    easy:
      tiles === DEFAULT_SET
        ? msg('Everyday words, and no hurry to score.')
        : msg('Short words, and no hurry to score.'),
    medium: msg('A fair match for most players.'),
    hard: msg('Finds the big plays.'),
    expert: msg('Knows every word, and plans ahead.'),
    master: msg('Tries its best moves against thousands of racks.'),
  };
  return descriptions[level];
}

const valueIn = ({ target }: Event): string => (target as HTMLInputElement).value;
const namesOf = (seats: Seat[]): string[] => namesOfPlayers(seats.map(playerOf));

function renderOpponent({ seats, tiles }: Choices, choose: Choose): TemplateResult {
  const levels = [...new Set(seats.flatMap(({ level }) => level ?? []))];
  const hasComputer = levels.length > 0;
  const level = levels.length === 1 ? levels[0] : undefined;
  const chooseKind = (wantsComputer: boolean): void => {
    if (wantsComputer === hasComputer) return;
    choose({
      seats: seats.map(({ name }, seat) => ({
        name,
        level: wantsComputer && seat > 0 ? 'medium' : undefined,
      })),
    });
  };
  const chooseLevel = (chosen?: Level): void =>
    choose({ seats: seats.map((seat) => ({ ...seat, level: seat.level && chosen })) });
  const kinds = [
    [true, msg('The computer')],
    [false, msg('Pass and play')],
  ] as const;
  const named = LEVELS.map((each) => [each, nameOfLevel(each)] as const);
  const about = hasComputer
    ? level && describeLevel(level, tiles)
    : msg('One device, with the racks hidden between turns.');
  return html`<div class="opponent">
    ${renderSegments(msg('Opponent'), kinds, hasComputer, chooseKind)}
    ${hasComputer ? html`<div class="levels">${renderSegments(msg('Level'), named, level, chooseLevel)}</div>` : nothing}
    <small>${about}</small>
  </div>`;
}

function renderSeat(
  { seats }: Choices,
  index: number,
  { name, level }: Seat,
  choose: Choose,
): TemplateResult {
  const change = (fields: Partial<Seat>): void =>
    choose({ seats: seats.with(index, { name, level, ...fields }) });
  const defaultName = namesOf(seats.map((seat) => ({ ...seat, name: '' })))[index];
  const number = index + 1;
  const remove = html`<button type="button" class="round" aria-label=${msg(str`Remove player ${number}`)}
    @click=${() => choose({ seats: seats.toSpliced(index, 1), first: 0 })}>${icon(CROSS_ICON)}</button>`;
  return html`<div class="line seat">
    <input type="text" aria-label=${msg(str`Player ${number}’s name`)} maxlength=${LONGEST_NAME} autocomplete="off" placeholder=${defaultName ?? ''}
      ?disabled=${level !== undefined} .value=${level ? '' : name} @input=${(event: Event) => change({ name: valueIn(event) })} />
    <select aria-label=${msg(str`Player ${number}`)} @change=${(event: Event) => change({ level: LEVELS.find((each) => each === valueIn(event)) })}>
      <option value="person" .selected=${!level}>${msg('Person')}</option>
      <optgroup label=${msg('Computer')}>
        ${LEVELS.map((each) => html`<option value=${each} .selected=${each === level}>${nameOfLevel(each)}</option>`)}
      </optgroup>
    </select>
    ${seats.length > LEAST_SEATS ? remove : nothing}
  </div>`;
}

function renderFirst({ seats, first }: Choices, choose: Choose): TemplateResult {
  const onChange = (event: Event): void =>
    choose({ first: ([0, 1, 2, 3] as const).find((seat) => String(seat) === valueIn(event)) ?? 'random' });
  return html`<div class="line">
    <label for="words-first">${msg('Who starts')}</label>
    <select id="words-first" @change=${onChange}>
      ${namesOf(seats).map((name, seat) => html`<option value=${seat} .selected=${seat === first}>${name}</option>`)}
      <option value="random" .selected=${first === 'random'}>${msg('Anyone', { desc: 'Who starts is chosen at random.' })}</option>
    </select>
  </div>`;
}

function renderSeats(choices: Choices, choose: Choose): TemplateResult {
  const { seats } = choices;
  const add = (): void => choose({ seats: [...seats, { name: '', level: seats.at(-1)?.level }] });
  const addButton = html`<div class="line">
    <button type="button" class="inline" @click=${add}>${icon(PLUS_ICON)} ${msg('Add a player')}</button>
  </div>`;
  return html`<div class="card">
    ${seats.map((seat, index) => renderSeat(choices, index, seat, choose))}
    ${seats.length < MOST_SEATS ? addButton : nothing}
    ${renderFirst(choices, choose)}
  </div>`;
}

/** A line whose button shows what is chosen, and opens the sheet that changes it. */
function renderChooser(label: string, chosen: string, open: () => unknown): TemplateResult {
  return html`<div class="line">
    ${label}
    <button type="button" class="chooser" aria-label=${msg(str`${label}: ${chosen}`)} @click=${open}><span>${chosen}</span>${icon(FORWARD_ICON)}</button>
  </div>`;
}

@customElement('words-new-game-sheet')
export class NewGameSheet extends GameSheet<WordsApp> {
  readonly heading = msg('New game');
  @state() private choices = recallChoices();
  protected override readonly data = this.load(async () => {
    const { tiles, lexicon } = this.choices;
    // The list chosen last time may have been removed since. One that cannot be read just now stays chosen.
    const isHere = setOfBuiltInList(lexicon) || (await hasOwnList(lexicon).catch(() => true));
    if (!isHere) await this.#chooseTiles(tiles);
    const { answer } = await checkOnlineAvailable();
    return { onlineButton: answer.then((isOffered) => (isOffered ? this.#renderOnline() : nothing)) };
  });

  protected override render(): TemplateResult {
    const choose = (change: Partial<Choices>): void => this.#choose(change);
    const { layout, rack, tiles, lexicon } = this.choices;
    const hasList = lexicon !== NO_LEXICON;
    const list = hasList ? nameOfList(lexicon) : msg('None yet', { desc: 'No word list has been added.' });
    const openTileSets = (): unknown =>
      TileSetsSheet.open(this.game, tiles, (chosen) => this.#chooseTiles(chosen));
    return html`<form class="new-words" @submit=${(event: SubmitEvent) => this.#submit(event)}>
      <div>
        ${until(this.data.value?.onlineButton)}
        ${renderOpponent(this.choices, choose)}
        ${renderClubCard(this.choices, choose)}
        ${renderLayouts(layout, this.theme, choose)}
      </div>
      <div>
        ${renderSeats(this.choices, choose)}
        <div class="card">
          ${renderRackSizeField(rack, choose)}
          ${renderChooser(msg('Language'), labelOfSet(tiles), openTileSets)}
          ${renderChooser(msg('Word list'), list, () => this.#openLists())}
        </div>
        ${hasList ? nothing : html`<p class="caption">${msg('These tiles have no built-in word list. Add your own to play.')}</p>`}
        <button type="button" class="inline" @click=${() => ImportSheet.open(this.game)}>${msg('Import a game or a position')}</button>
      </div>
      <div class="pinned"><button class="primary large">${hasList ? msg('Start') : msg('Add a word list')}</button></div>
    </form>`;
  }

  #renderOnline(): TemplateResult {
    const open = (): unknown =>
      this.app.runWhenLoaded(loadOnlinePlay(this.game), (online) => online.openNewGame());
    return html`<button type="button" class="chooser to-online" @click=${open}><span>${msg('Play a friend online')}</span>${icon(FORWARD_ICON)}</button>`;
  }

  /** Each choice is remembered at once, since closing a sheet above this one closes this one too. */
  #choose(change: Partial<Choices>): void {
    this.choices = { ...this.choices, ...change };
    rememberChoices(this.choices);
  }

  /** The word list follows the tiles, unless they are the same as before and it is still here. */
  async #chooseTiles(tiles: string): Promise<void> {
    const lists = await listsFor(tiles);
    const kept = tiles === this.choices.tiles && lists.find(({ id }) => id === this.choices.lexicon);
    this.#choose({ tiles, lexicon: (kept || lists[0])?.id ?? NO_LEXICON });
  }

  #openLists(): Promise<void> {
    const { tiles, lexicon } = this.choices;
    return WordListsSheet.open(
      this.game,
      lexicon,
      (id, set) => this.#choose({ lexicon: id, tiles: set }),
      tiles,
      true,
    );
  }

  #submit(event: SubmitEvent): void {
    event.preventDefault();
    if (this.choices.lexicon === NO_LEXICON) void this.#openLists();
    else void this.game.start(newGame(setupOf(this.choices)));
  }
}
