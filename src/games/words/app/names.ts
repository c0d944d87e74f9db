// What the app calls Words' levels, tile sets and tools, and players who have no name.
import { explain, msg } from '../../../app/text.ts';
import { playerNames } from '../rules/players.ts';
import type { Level, Player } from '../rules/state.ts';
import { nameOfSet, tileSetOf } from '../rules/tile-sets/index.ts';

export const labelOfSet = (tiles?: string): string => explain(nameOfSet(tileSetOf({ tiles })));

export const studyLabel = (): string =>
  msg('Study', { id: 'words-study-tools', desc: 'The noun: the tools for getting better at Words.' });

export function nameOfLevel(level: Level): string {
  const names: Record<Level, string> = {
    easy: msg('Easy', { id: 'level-easy', desc: 'A level of the computer. Five must fit across a phone.' }),
    medium: msg('Medium', { id: 'level-medium', desc: 'A level of the computer.' }),
    hard: msg('Hard', { id: 'level-hard', desc: 'A level of the computer.' }),
    expert: msg('Expert', { id: 'level-expert', desc: 'A level of the computer.' }),
    master: msg('Master', { id: 'level-master', desc: 'A level of the computer.' }),
  };
  return names[level];
}

export function namesOfPlayers(players: readonly Player[]): string[] {
  return playerNames(players, {
    you: msg('You'),
    player: msg('Player {number}'),
    computer: msg('Computer'),
    numberedComputer: msg('Bot {number}'),
  });
}
