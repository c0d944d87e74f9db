// Who plays: the part of the New game sheet that is about seats.
import { html, nothing, type TemplateResult } from 'lit';
import { capitalised } from '../../../app/kit/format.ts';
import { CROSS_ICON, icon, PLUS_ICON } from '../../../app/kit/icons.ts';
import { renderSegments } from '../../../app/kit/widgets.ts';
import type { Level } from '../rules/index.ts';
import { LONGEST_NAME, playerNames } from '../rules/players.ts';
import { LEVELS } from '../rules/state.ts';
import { type Choices, LEAST_SEATS, MOST_SEATS, playerOf, type Seat } from './choices.ts';

type Choose = (change: Partial<Choices>) => void;

const KINDS = [
  [true, 'The computer'],
  [false, 'Pass and play'],
] as const;

const ABOUT_LEVELS: Record<Level, string> = {
  easy: 'Everyday words, and no hurry to score.',
  medium: 'A fair match for most players.',
  hard: 'Finds the big plays.',
  expert: 'Knows every word, and plans ahead.',
};

const valueIn = ({ target }: Event): string => (target as HTMLInputElement).value;
const namesOf = (seats: Seat[]): string[] => playerNames(seats.map(playerOf));

function renderOpponent({ seats }: Choices, choose: Choose): TemplateResult {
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
  const named = LEVELS.map((each) => [each, capitalised(each)] as const);
  const about = hasComputer
    ? level && ABOUT_LEVELS[level]
    : 'One device, with the racks hidden between turns.';
  return html`<div class="opponent">
    ${renderSegments('Opponent', KINDS, hasComputer, chooseKind)}
    ${hasComputer ? renderSegments('Level', named, level, chooseLevel) : nothing}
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
  const label = `Player ${index + 1}`;
  const remove = html`<button type="button" class="round" aria-label="Remove ${label.toLowerCase()}"
    @click=${() => choose({ seats: seats.toSpliced(index, 1), first: 0 })}>${icon(CROSS_ICON)}</button>`;
  return html`<div class="line seat">
    <input type="text" aria-label="${label}’s name" maxlength=${LONGEST_NAME} autocomplete="off" placeholder=${defaultName ?? ''}
      ?disabled=${level !== undefined} .value=${level ? '' : name} @input=${(event: Event) => change({ name: valueIn(event) })} />
    <select aria-label=${label} @change=${(event: Event) => change({ level: LEVELS.find((each) => each === valueIn(event)) })}>
      <option value="person" .selected=${!level}>Person</option>
      <optgroup label="Computer">
        ${LEVELS.map((each) => html`<option value=${each} .selected=${each === level}>${capitalised(each)}</option>`)}
      </optgroup>
    </select>
    ${seats.length > LEAST_SEATS ? remove : nothing}
  </div>`;
}

function renderFirst({ seats, first }: Choices, choose: Choose): TemplateResult {
  const onChange = (event: Event): void =>
    choose({ first: ([0, 1, 2, 3] as const).find((seat) => String(seat) === valueIn(event)) ?? 'random' });
  return html`<div class="line">
    <label for="words-first">Who starts</label>
    <select id="words-first" @change=${onChange}>
      ${namesOf(seats).map((name, seat) => html`<option value=${seat} .selected=${seat === first}>${name}</option>`)}
      <option value="random" .selected=${first === 'random'}>Anyone</option>
    </select>
  </div>`;
}

export function renderSeats(choices: Choices, choose: Choose): TemplateResult {
  const { seats } = choices;
  const add = (): void => choose({ seats: [...seats, { name: '', level: seats.at(-1)?.level }] });
  const addButton = html`<div class="line">
    <button type="button" class="inline" @click=${add}>${icon(PLUS_ICON)} Add a player</button>
  </div>`;
  return html`${renderOpponent(choices, choose)}
    <div class="card">
      ${seats.map((seat, index) => renderSeat(choices, index, seat, choose))}
      ${seats.length < MOST_SEATS ? addButton : nothing}
      ${renderFirst(choices, choose)}
    </div>`;
}
