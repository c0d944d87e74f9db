// The New game sheet's question of whom a game is for.
import type { TemplateResult } from 'lit';
import { formatDay } from '../../../../../app/kit/format.ts';
import { msg } from '../../../../../app/text.ts';
import type { Opponent } from '../../../../../online/offers.ts';
import type { NamedPlayer } from '../../../../../online/safety.ts';
import { renderSelect } from '../../board-form.ts';
import type { Audience } from '../interfaces.ts';
import { bidiIsolate } from '../summary.ts';
import { describePresence } from './listed-player.ts';

/** One who comes from a finished game's menu has only an id and a name. */
type Invitee = NamedPlayer & Partial<Opponent>;

const BY_LINK = 'by link';
const ANYONE = 'to anyone';

/** The day tells two players of one name apart. */
function labelOf({ name, present, played }: Invitee): string {
  const note = present ? describePresence(true) : played && formatDay(played);
  return note ? `${bidiIsolate(name)} · ${note}` : bidiIsolate(name);
}

/** One field, and another for each further seat for as long as the one before has a past opponent. */
export function renderAudienceFields(
  { open, guests = [] }: Audience,
  seats: number,
  opponents: readonly Invitee[],
  choose: (audience: Required<Audience>) => void,
): TemplateResult[] {
  const known = [...guests.filter(({ id }) => !opponents.some((each) => each.id === id)), ...opponents];
  const renderField = (index: number): TemplateResult => {
    const free = known.filter(({ id }) => !guests.some((guest, at) => guest.id === id && at !== index));
    const choices: [string, string][] = [[BY_LINK, msg('A friend, by link')]];
    if (index === 0) choices.push([ANYONE, msg('Anyone (open game)')]);
    for (const opponent of free) choices.push([opponent.id, labelOf(opponent)]);
    const pick = (value: string): void => {
      const guest = free.find(({ id }) => id === value);
      choose({
        open: value === ANYONE,
        guests: guest ? guests.toSpliced(index, 1, guest) : guests.slice(0, index),
      });
    };
    const label =
      index === 0
        ? msg('New game with')
        : msg('and with', { desc: 'Follows "New game with", for one more player.' });
    return renderSelect(
      `guest-${index}`,
      label,
      choices,
      open ? ANYONE : (guests[index]?.id ?? BY_LINK),
      pick,
    );
  };
  const count = Math.min(seats - 1, guests.length + 1, Math.max(1, known.length));
  return Array.from({ length: count }, (_, index) => renderField(index));
}
