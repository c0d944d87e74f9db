import type { Command } from 'commander';
import type { Counts } from '../backup/copy-tables.ts';
import { readSettings } from '../settings.ts';

const databaseUrl = (): string => readSettings(process.env).databaseUrl;

function describe({ players = 0, games = 0 }: Counts): string {
  const counted = (count: number, noun: string): string =>
    `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;
  return `${counted(players, 'player')} and ${counted(games, 'game')}`;
}

export function addBackupCommands(program: Command): void {
  program
    .command('backup')
    .description('write a checked copy of the database; the server may be running')
    .argument('<path>', 'a new file, or a folder for one that is named by the time')
    .action(async (place: string) => {
      const { backUp } = await import('../backup/back-up.ts');
      const { path, counts } = await backUp(databaseUrl(), place);
      console.log(`Backed up ${describe(counts)} to ${path}`);
    });

  program
    .command('restore')
    .description('fill the database from a backup; the server must be stopped')
    .argument('<file>', 'a backup, of SQLite or of PostgreSQL')
    .option('--replace', 'even if the database has players, or is damaged')
    .action(async (file: string, { replace = false }: { replace?: boolean }) => {
      const { restore } = await import('../backup/restore.ts');
      const { counts, setAside } = await restore(file, databaseUrl(), replace);
      console.log(`Restored ${describe(counts)}.`);
      if (setAside) console.log(`The database that it replaced is kept as ${setAside}`);
    });

  program
    .command('copy')
    .description('copy a SQLite database to an empty PostgreSQL one; the server must be stopped')
    .argument('<file>', 'the SQLite database, which is left as it is')
    .argument('[address]', 'a postgres:// address (default: DATABASE_URL)')
    .action(async (file: string, address = databaseUrl()) => {
      const { copyToPostgres } = await import('../backup/restore.ts');
      const { counts } = await copyToPostgres(file, address);
      console.log(`Copied ${describe(counts)} to PostgreSQL.`);
    });
}
