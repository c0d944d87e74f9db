// Other programs' files can name a board or rules that Words does not have.
import { type CodedMessage, coded, codedError } from '../../../core/coded-message.ts';
import { quote } from '../../../core/error-messages.ts';

/** The names that Macondo and MAGPIE give to the large board, to its tiles and to its variants. */
const LARGE = /^(SuperCrosswordGame|standard21|\w+_super)$/i;
const TOURNAMENT_BOARD = /^(CrosswordGame|standard15|tournament)$/i;

/** As CGP names them: the tile set, the board, the variant, the bonus for seven tiles and the word list. */
export type RuleName = 'ld' | 'bdn' | 'var' | 'bb' | 'lex';

export const largeBoardError = (): Error =>
  codedError('large-board', 'This is a 21 × 21 game, and Words has only a 15 × 15 board.');

export function refuseLargeBoard(name: RuleName, value: string): void {
  if (name !== 'lex' && LARGE.test(value)) throw largeBoardError();
}

const isOtherBoard = (name: RuleName, value: string): boolean =>
  name === 'bdn' && !TOURNAMENT_BOARD.test(value);
const isOtherVariant = (name: RuleName, value: string): boolean =>
  name === 'var' && !/^classic$/i.test(value);

/** A game file's warning, or nothing if the rule scores as ours does. */
export function warnOfOtherRule(name: RuleName, value: string): CodedMessage | undefined {
  const values = { name: quote(value) };
  if (isOtherBoard(name, value))
    return coded('game-other-board', 'The game uses the board {name}, which Words does not have.', values);
  if (isOtherVariant(name, value))
    return coded(
      'game-other-variant',
      'The game uses the variant {name}, which Words does not have.',
      values,
    );
  return undefined;
}

/** A position has no recorded scores to fall back on. */
export function refuseOtherRule(name: RuleName, value: string): void {
  refuseLargeBoard(name, value);
  const values = { name: quote(value) };
  if (isOtherBoard(name, value))
    throw codedError(
      'position-other-board',
      'The position uses the board {name}, which Words does not have.',
      values,
    );
  if (isOtherVariant(name, value))
    throw codedError(
      'position-other-variant',
      'The position uses the variant {name}, which Words does not have.',
      values,
    );
  if (name === 'bb' && Number(value) !== 50)
    throw codedError(
      'position-other-bonus',
      'The position uses a bonus of {bonus} for seven tiles, which Words does not have.',
      { bonus: quote(value) },
    );
}
