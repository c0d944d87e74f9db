import { codedError, quoted } from '../../../core/coded-message.ts';
import { quote } from '../../../core/error-messages.ts';
import { LEVELS, type Level, type Player } from './state.ts';
import { normaliseAccents } from './text-lines.ts';

export const LONGEST_NAME = 40;
const ENTRIES = /[^,\s][^,]*/g;
const DEFAULT_LEVEL: Level = 'medium';

function checkLevel(value: unknown): Level {
  const level = LEVELS.find((name) => name === String(value).trim().toLowerCase());
  if (!level)
    throw codedError('computer-level', "A computer's level must be one of {levels}, not {value}.", {
      levels: LEVELS.join(', '),
      value: quoted(value),
    });
  return level;
}

function checkName(value: unknown): string {
  if (typeof value !== 'string') throw new Error(`A player's name must be text, not ${quote(value)}.`);
  const name = normaliseAccents(value)
    .replace(/[\s\p{Cc}\p{Cs}]+/gu, ' ')
    .trim();
  if ([...name].length > LONGEST_NAME)
    throw codedError('player-name-too-long', 'The name {name} is over {most} characters.', {
      name: quote(name),
      most: LONGEST_NAME,
    });
  return name;
}

/** As text, a player is a name, `you` for a person without one, `computer`, or `computer:hard`. */
function checkPlayer(value: unknown): Player {
  if (typeof value === 'string') {
    const computer = value.trim().match(/^computer\s*(?::(.*))?$/i);
    if (computer) return { level: checkLevel(computer[1] ?? DEFAULT_LEVEL) };
    return /^\s*you\s*$/i.test(value) ? {} : checkPlayer({ name: value });
  }
  if (typeof value !== 'object' || value === null || Array.isArray(value)) {
    throw new Error(`A player must be a name or an object, not ${quote(value)}.`);
  }
  const { name: given, level, ...rest } = value as Record<string, unknown>;
  const [unknown] = Object.keys(rest);
  if (unknown) throw new Error(`A player has no field ${quote(unknown)}.`);
  const name = checkName(given ?? '');
  return { ...(name && { name }), ...(level != null && { level: checkLevel(level) }) };
}

/** Takes a list, or one text with commas between the players, where a stray comma is ignored. */
export function checkPlayers(value: unknown = 'you, computer'): Player[] {
  const list: unknown = typeof value === 'string' ? (value.match(ENTRIES) ?? []) : value;
  if (!Array.isArray(list)) throw new Error(`players must be a list, not ${quote(value)}.`);
  if (list.length < 2 || list.length > 4)
    throw codedError('player-count', 'players must list two to four, not {players}.', {
      players: list.length,
    });
  return list.map(checkPlayer);
}

export function humanSeats(players: readonly Player[]): number[] {
  return [...players.keys()].filter((seat) => !players[seat]?.level);
}

/** What to call those who have no name. `{number}` stands for the seat's. */
interface DefaultNames {
  you: string;
  player: string;
  computer: string;
  numberedComputer: string;
}

export const STAND_IN_NAMES: DefaultNames = {
  you: 'You',
  player: 'Player {number}',
  computer: 'Computer',
  numberedComputer: 'Bot {number}',
};

export function playerNames(players: readonly Player[], defaults = STAND_IN_NAMES): string[] {
  const humans = humanSeats(players).length;
  const forHuman = humans === 1 ? defaults.you : defaults.player;
  const forComputer = players.length - humans === 1 ? defaults.computer : defaults.numberedComputer;
  return players.map(
    ({ name, level }, seat) => name ?? (level ? forComputer : forHuman).replace('{number}', String(seat + 1)),
  );
}
