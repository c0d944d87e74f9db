// What a blogger can choose, and the attributes that say it.

import type { CustomOptions } from '../../../games/turn/app/custom-options.ts';
import type { Mode } from '../../../games/turn/rules/index.ts';
import { hasFixedBoard, STANDARD } from '../../../games/turn/rules/modes.ts';
import type { Choice } from '../../settings.ts';

const LONGEST_SEED = 200;

/** Choices that the mode has no use for are kept, so that looking at another mode loses nothing. */
export interface Choices {
  mode: Mode | 'words';
  /** In Words, the second seat, as the `players` attribute takes it. */
  opponent: string;
  /** Whether every visitor gets the board of `seed`, and not a new one. */
  isFixed: boolean;
  seed: string;
  custom: CustomOptions;
  puzzle?: { board: string; par: number };
  theme: Choice<'theme'>;
  hasHud: boolean;
  hasSound: boolean;
}

/** An empty value is a boolean attribute. */
export type Attributes = Record<string, string>;

export interface Markup {
  /** Turn, unless it is set. */
  game?: 'words';
  board: Attributes;
  hud?: Attributes;
}

type Values = Record<string, string | number | undefined>;

const DEFAULTS: Values = { mode: 'levels', theme: 'auto', players: 'you, computer:medium', ...STANDARD };

function withoutDefaults(values: Values): Attributes {
  const telling = Object.entries(values).filter(
    ([name, value]) => value !== undefined && value !== DEFAULTS[name],
  );
  return Object.fromEntries(telling.map(([name, value]) => [name, String(value)]));
}

function seedOf({ mode, isFixed, seed }: Choices): string | undefined {
  return isFixed && !hasFixedBoard(mode) ? seed.trim().replace(/\s+/g, ' ').normalize() : undefined;
}

/** Why the choices make no game, if they do not. */
export function faultOf(choices: Choices): string | undefined {
  const seed = seedOf(choices);
  if (seed === undefined) return undefined;
  if (seed === '') return 'Type a seed. Any word will do.';
  if (seed.length > LONGEST_SEED)
    return `A seed can have up to ${LONGEST_SEED} characters, and this one has ${seed.length}.`;
  // HTML reads some of these as other characters, which would deal another board.
  if (/[\p{Cc}\p{Cs}]/u.test(seed))
    return 'This seed holds a hidden character that a page cannot. Type it afresh.';
  return undefined;
}

/** `id` ties the HUD to its own board, however many the page has. */
export function markupOf(choices: Choices, id: string): Markup {
  const { mode, opponent, custom, theme, hasHud, hasSound } = choices;
  const puzzle = mode === 'puzzle' ? choices.puzzle : undefined;
  const board = withoutDefaults({
    id: hasHud ? id : undefined,
    ...(mode === 'words' ? { players: `you, ${opponent}` } : { mode }),
    ...(mode === 'custom' && { ...custom, locks: custom.action === 'turn' ? custom.locks : undefined }),
    seed: seedOf(choices),
    board: puzzle?.board,
    theme,
    muted: hasSound ? undefined : '',
  });
  const hud = hasHud ? withoutDefaults({ for: id, par: puzzle?.par }) : undefined;
  return { game: mode === 'words' ? mode : undefined, board, hud };
}
