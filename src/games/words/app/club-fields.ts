// Challenges and the clock: what a new game asks of them, on this device or online.
import { html, nothing, type TemplateResult } from 'lit';
import { FORWARD_ICON, icon } from '../../../app/kit/icons.ts';
import { msg, str } from '../../../app/text.ts';
import { DEFAULT_LAYOUT } from '../rules/layouts.ts';
import { CHALLENGE_RULES, type ChallengeRule, type ClubRules } from '../rules/state.ts';
import { renderSelect } from './board-form.ts';
import type { Choices } from './new-game-choices.ts';

/** A `clock` of 0 is none. */
export type ClubChoices = Pick<Choices, 'layout' | 'casualLayout' | 'challenge' | 'clock'>;
type Choose = (change: Partial<ClubChoices>) => void;

const CLUB: ClubChoices = { layout: 'tournament', challenge: 'double', clock: 25 };
const CLOCKS = [0, 3, 5, 10, 15, 20, 25, 30, 45, 60];

function nameOfRule(rule: ChallengeRule): string {
  const names: Record<ChallengeRule, string> = {
    void: msg('No challenges'),
    single: msg('Single challenge'),
    five: msg('5-point challenge'),
    ten: msg('10-point challenge'),
    double: msg('Double challenge'),
  };
  return names[rule];
}

function explainRule(rule: ChallengeRule): string {
  const costs: Record<ChallengeRule, string> = {
    void: msg('Words are checked as you lay them.'),
    single: msg('Any word stands unless it is challenged. A wrong challenge costs nothing.'),
    five: msg('Any word stands unless it is challenged. A wrong challenge gives your opponent 5 points.'),
    ten: msg('Any word stands unless it is challenged. A wrong challenge gives your opponent 10 points.'),
    double: msg('Any word stands unless it is challenged. A wrong challenge costs your turn.'),
  };
  return costs[rule];
}

const nameOfClock = (minutes: number): string =>
  minutes > 0
    ? msg(str`${minutes} min each`, { desc: 'Each player’s minutes for a whole game.' })
    : msg('No clock');

/** The names of those that a game has, such as "Double challenge". */
export function describeClubRules({ challenge, clock }: ClubRules): string[] {
  return [...(challenge ? [nameOfRule(challenge)] : []), ...(clock ? [nameOfClock(clock)] : [])];
}

/** It sets the layout, the challenge rule and the clock together. Turning it off brings the earlier layout back. */
function renderSwitch(choices: ClubChoices, choose: Choose): TemplateResult {
  const { layout, casualLayout = DEFAULT_LAYOUT, challenge, clock } = choices;
  const isOn = layout === CLUB.layout && challenge === CLUB.challenge && clock === CLUB.clock;
  // Changing one of its rules turns it off, but leaves its layout.
  const isPartlyOn = layout === CLUB.layout && (challenge !== 'void' || clock > 0);
  const flipped: ClubChoices = isOn
    ? { layout: casualLayout, challenge: 'void', clock: 0 }
    : { ...CLUB, casualLayout: isPartlyOn ? casualLayout : layout };
  return html`<label class="line club-switch">
    <span>${msg('Club game')} <small>${msg('Tournament board, double challenge, 25 minutes')}</small></span>
    <input type="checkbox" role="switch" .checked=${isOn} @change=${() => choose(flipped)} />
  </label>`;
}

/** It is closed at first, and then says what is chosen. */
function renderRules({ challenge, clock }: ClubChoices, choose: Choose): TemplateResult {
  const rules = CHALLENGE_RULES.map((rule) => [rule, nameOfRule(rule)] as const);
  const clocks = CLOCKS.map((minutes) => [minutes, nameOfClock(minutes)] as const);
  const overtime = msg('Each minute over costs 10 points, and ten minutes over loses the game.');
  return html`<details class="club-fields">
    <summary class="line">
      <span>${msg('Challenges and clock')} <small>${nameOfRule(challenge)} · ${nameOfClock(clock)}</small></span>
      ${icon(FORWARD_ICON)}
    </summary>
    ${renderSelect('words-challenge', msg('Rule', { desc: 'The rule for challenges.' }), rules, challenge, (rule) => choose({ challenge: rule }))}
    <small>${explainRule(challenge)}</small>
    ${renderSelect('words-clock', msg('Clock'), clocks, clock, (minutes) => choose({ clock: minutes }))}
    ${clock > 0 ? html`<small>${overtime}</small>` : nothing}
  </details>`;
}

/** It goes just above the layouts, so that the one it chooses is in sight. */
export function renderClubCard(choices: ClubChoices, choose: Choose): TemplateResult {
  return html`<div class="card">${renderSwitch(choices, choose)}${renderRules(choices, choose)}</div>`;
}
