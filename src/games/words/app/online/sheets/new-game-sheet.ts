import { Task } from '@lit/task';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { renderSegments } from '../../../../../app/kit/widgets.ts';
import { randomId } from '../../../../../app/storage/save.ts';
import { msg } from '../../../../../app/text.ts';
import { DEFAULT_TIME_LIMIT } from '../../../../../online/protocol.ts';
import { SETS_WITH_LISTS, tileSetOf, tilesField } from '../../../rules/tile-sets/index.ts';
import { renderLayouts, renderRackSizeField, renderSelect } from '../../board-form.ts';
import { renderClubCard } from '../../club-fields.ts';
import { labelOfSet } from '../../names.ts';
import { type Choices, defaultTiles, recallChoices } from '../../new-game-choices.ts';
import type { Audience, OnlineApp } from '../interfaces.ts';
import { renderAudienceFields } from '../offers/audience-fields.ts';
import { describeListing } from '../ratings/rating.ts';
import { describeClockStart, describeDuration } from '../time-left.ts';
import { OnlineSheet } from './online-sheet.ts';
import { SignUpForm } from './sign-up-form.ts';

type Options = Pick<Choices, 'layout' | 'casualLayout' | 'rack' | 'tiles' | 'challenge' | 'clock'> & {
  seats: number;
  timeLimit: number | null;
} & Required<Audience>;
type Choose = (change: Partial<Options>) => void;

const SEATS = [2, 3, 4].map((seats) => [seats, String(seats)] as const);
/** In seconds. */
const TIME_LIMITS = [120, 300, 900, 3_600, 86_400, 259_200, 604_800, null];

function firstOptions({ open = false, guests = [] }: Audience): Options {
  const { layout, casualLayout, rack, challenge, clock, tiles: last } = recallChoices();
  const tiles = SETS_WITH_LISTS.find((name) => name === last) ?? defaultTiles();
  const players = { seats: Math.max(2, guests.length + 1), open, guests };
  return { ...players, layout, casualLayout, rack, tiles, challenge, clock, timeLimit: DEFAULT_TIME_LIMIT };
}

/** A game clock takes the place of the time for each move, so choosing one of these turns it off. */
function renderTimeLimit({ timeLimit, clock }: Options, choose: Choose): TemplateResult {
  const times = TIME_LIMITS.map(
    (limit) => [limit, limit ? describeDuration(limit * 1000) : msg('No limit')] as const,
  );
  const byClock = ['clock', msg('Game clock', { desc: 'In place of a time for each move.' })] as const;
  return renderSelect<Options['timeLimit'] | 'clock'>(
    'time-limit',
    msg('Time per move'),
    clock ? [...times, byClock] : times,
    clock ? 'clock' : timeLimit,
    (limit) => limit !== 'clock' && choose({ timeLimit: limit, clock: 0 }),
  );
}

function describeTime({ timeLimit, clock }: Options): string {
  if (clock) return describeClockStart();
  return timeLimit
    ? msg('Whoever runs out of time is out of the game.')
    : msg('The game waits for as long as it takes.');
}

function submitLabel({ open, guests }: Options): string {
  if (open) return msg('Post the game');
  return guests.length > 0 ? msg('Send invitation') : msg('Create and invite');
}

@customElement('online-new-game-sheet')
export class NewOnlineGameSheet extends OnlineSheet {
  readonly heading = msg('New online game');
  @state() private options: Options;
  /** A try that timed out may have made the game, and the next must find that one. */
  #key = randomId();
  readonly #signUp = new SignUpForm(this, this.online);
  /** The sheet does not wait for them, since they only lengthen a menu. */
  readonly #opponents = new Task(this, {
    args: () => [this.client.identity.player?.id],
    task: ([player]) => (player ? this.client.lobby.opponents() : []),
  });

  constructor(online: OnlineApp, audience: Audience = {}) {
    super(online);
    this.options = firstOptions(audience);
  }

  protected override render(): TemplateResult {
    return this.renderIfUnread() ?? this.#renderForm();
  }

  #renderForm(): TemplateResult {
    const { seats, layout, rack, tiles, open, guests } = this.options;
    const choose: Choose = (change) => {
      this.options = { ...this.options, ...change };
      this.#key = randomId();
    };
    const chooseSeats = (count: number): void => choose({ seats: count, guests: guests.slice(0, count - 1) });
    const players = msg('Players');
    const sets = SETS_WITH_LISTS.map((name) => [name, labelOfSet(name)] as const);
    return html`<form class="new-words new-online" @submit=${this.action.onSubmit((field) => this.#create(field))}>
      <div>
        ${this.#signUp.renderFields()} ${this.#signUp.renderSignInButton()}
        <div class="card audience">
          <div class="line">${players} ${renderSegments(players, SEATS, seats, chooseSeats)}</div>
          ${renderAudienceFields(this.options, seats, this.#opponents.value ?? [], choose)}
        </div>
        ${open ? html`<small>${msg('Everyone on this server sees your name, and anyone may join.')} ${describeListing()}</small>` : nothing}
        <div class="card">${renderTimeLimit(this.options, choose)}</div>
        <small>${describeTime(this.options)}</small>
        ${renderClubCard(this.options, choose)}
      </div>
      <div>
        <div class="card">
          ${renderSelect('online-tiles', msg('Language'), sets, tiles, (name) => choose({ tiles: name }))}
          ${renderRackSizeField(rack, choose)}
        </div>
        ${renderLayouts(layout, this.theme, choose)}
      </div>
      <div class="pinned stack">${this.renderSubmit(submitLabel(this.options))}</div>
    </form>`;
  }

  async #create(field: (name: string) => string): Promise<void> {
    await this.#signUp.signUp(field);
    // A server of an earlier release refuses the later fields, and can still make a game that needs none.
    const { tiles, challenge, clock, timeLimit, casualLayout, open, guests, ...options } = this.options;
    const { id } = await this.client.create({
      ...options,
      ...tilesField(tileSetOf({ tiles })),
      ...(challenge !== 'void' && { challenge }),
      ...(clock ? { clock } : { timeLimit }),
      ...(open && { open }),
      ...(guests.length > 0 && { guests: guests.map((guest) => guest.id) }),
      key: this.#key,
    });
    if (!this.signal.aborted) await this.online.play(id);
  }
}
