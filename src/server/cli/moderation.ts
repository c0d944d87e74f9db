// The commands for reports, players and entry codes. docs/host/moderation.md is their manual.
import { type Command, InvalidArgumentError } from 'commander';
import type { Settings } from '../settings.ts';
import type { Store } from '../store/store.ts';

const PLAYER = 'an id, or a name that only one player has';

/** Loads a command's code, runs it on the database, and prints its answer. */
async function run<Commands>(
  loading: Promise<Commands>,
  work: (commands: Commands, store: Store, settings: Settings) => Promise<string>,
): Promise<void> {
  const [commands, { withDatabase }] = await Promise.all([loading, import('./with-database.ts')]);
  console.log(await withDatabase((store, settings) => work(commands, store, settings)));
}

function wholeNumberUpTo(most: number): (given: string) => number {
  return (given) => {
    if (/^\d+$/.test(given) && Number(given) >= 1 && Number(given) <= most) return Number(given);
    throw new InvalidArgumentError(`It must be a whole number from 1 to ${most}.`);
  };
}

function addReportCommands(program: Command): void {
  const load = () => import('./moderation/reports.ts');
  const reports = program.command('reports').description('list, read and close players’ reports');
  reports
    .command('list')
    .description('list the open reports, the oldest first')
    .option('--all', 'list closed ones too')
    .action(({ all = false }) => run(load(), ({ list }, store) => list(store, all)));
  reports
    .command('read')
    .description('show a report, with its copy of the game and the chat')
    .argument('<report>', 'its id')
    .action((id: string) => run(load(), ({ read }, store) => read(store, id)));
  reports
    .command('close')
    .description('mark a report as dealt with')
    .argument('<report>', 'its id')
    .action((id: string) => run(load(), ({ close }, store) => close(store, id)));
}

function addPlayerCommands(program: Command): void {
  const load = () => import('./moderation/players.ts');
  program
    .command('players')
    .description('find players, and their ids')
    .argument('[name]', 'any part of a name, or an id', '')
    .option('--banned', 'only those who are banned')
    .action((name: string, { banned = false }) =>
      run(load(), ({ find }, store) => find(store, name, banned)),
    );
  program
    .command('ban')
    .description('shut a player out, and resign their games')
    .argument('<player>', PLAYER)
    .action((player: string) => run(load(), ({ ban }, store) => ban(store, player)));
  program
    .command('unban')
    .description('let a banned player back in')
    .argument('<player>', PLAYER)
    .action((player: string) => run(load(), ({ unban }, store) => unban(store, player)));
  program
    .command('rename')
    .description('change a player’s name, in all their games too')
    .argument('<player>', PLAYER)
    .argument('<name>', 'the new name')
    .action((player: string, name: string) =>
      run(load(), ({ rename }, store) => rename(store, player, name)),
    );
  program
    .command('remove')
    .description('delete a player for good')
    .argument('<id>', 'the player’s id, since this cannot be undone')
    .action((id: string) => run(load(), ({ remove }, store) => remove(store, id)));
}

function addCodeCommands(program: Command): void {
  const load = () => import('./moderation/codes.ts');
  const codes = program.command('codes').description('make, list and revoke entry codes');
  codes
    .command('make')
    .description('make a code that lets new players in where REGISTRATION is invited')
    .option('--uses <number>', 'how many players it lets in', wholeNumberUpTo(100_000), 1)
    .option('--days <number>', 'how long it lasts (default: for ever)', wholeNumberUpTo(3650))
    .option('--note <text>', 'a reminder of whom it is for')
    .action((terms) => run(load(), ({ make }, store, settings) => make(store, settings, terms)));
  codes
    .command('list')
    .description('list the codes’ ids, and what is left of each')
    .action(() => run(load(), ({ list }, store) => list(store)));
  codes
    .command('revoke')
    .description('stop a code from working')
    .argument('<code>', 'its id, or the code itself')
    .action((code: string) => run(load(), ({ revoke }, store) => revoke(store, code)));
}

export function addModerationCommands(program: Command): void {
  addReportCommands(program);
  addPlayerCommands(program);
  addCodeCommands(program);
}
