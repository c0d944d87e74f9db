// The commands of `tileturn-server`. Each loads its code only when it is run.
import { readFileSync } from 'node:fs';
import { parseEnv } from 'node:util';
import { Command } from 'commander';
import { messageOf } from '../../core/error-messages.ts';
import { addBackupCommands } from './backups.ts';
import { addModerationCommands } from './moderation.ts';

/** The build sets it. */
declare const PACKAGE_VERSION: string;

/** The file wins over the environment, since a shell may have another program's DATABASE_URL. */
function loadSettings(file: string): void {
  try {
    Object.assign(process.env, parseEnv(readFileSync(file, 'utf8').trimStart()));
  } catch (error) {
    throw new Error(`The settings could not be read. ${messageOf(error)}`);
  }
}

/** A database's or a file's own words could hold a line break, or a terminal's escape code. */
const asOneLine = (text: string): string => `${text.replace(/\p{Cc}+/gu, ' ').trim()}\n`;

function createProgram(appFolder: string): Command {
  const serve = async (): Promise<void> => (await import('./serve.ts')).serve(appFolder);
  const program = new Command('tileturn-server')
    .description('Serves Tileturn and its online games, and looks after their database.')
    .version(PACKAGE_VERSION)
    .option('--settings <file>', 'read NAME=value lines, which override the environment')
    .on('option:settings', loadSettings)
    .configureHelp({ showGlobalOptions: true })
    .configureOutput({ outputError: (text, write) => write(asOneLine(text)) });
  program.command('serve').description('run the server, as with no command').action(serve);
  addBackupCommands(program);
  addModerationCommands(program);
  return program;
}

export async function runCommand(appFolder: string): Promise<void> {
  try {
    const program = createProgram(appFolder);
    // As Commander's default command, `serve` would take a mistyped command for its argument.
    const { operands, unknown } = program.parseOptions(process.argv.slice(2));
    const words = [...operands, ...unknown];
    await program.parseAsync(words.length > 0 ? words : ['serve'], { from: 'user' });
  } catch (error) {
    process.stderr.write(asOneLine(`error: ${messageOf(error)}`));
    process.exitCode = 1;
  }
}
