import { execFile } from 'node:child_process';
import { delimiter } from 'node:path';
import { promisify } from 'node:util';

/** Vitest's `NODE_ENV` would spoil a production build, and a git hook's variables would name this checkout. */
export const USER_ENV = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(NODE_ENV$|VITEST|GIT_(DIR|INDEX_FILE|WORK_TREE)$)/.test(name),
  ),
);

// `npm test` puts this checkout's programs on the path, where a clone that lacks its own would find them.
const PATH = Object.keys(USER_ENV).find((name) => /^path$/i.test(name));
USER_ENV[PATH] = USER_ENV[PATH]
  .split(delimiter)
  .filter((folder) => !/node_modules[\\/]\.bin$/.test(folder))
  .join(delimiter);

/** Resolves to what the program printed. If it fails, that is in the error. */
export async function run(cwd, program, ...args) {
  try {
    return (await promisify(execFile)(program, args, { cwd, env: USER_ENV })).stdout;
  } catch (error) {
    throw new Error(`${error.message}\n${error.stdout}`);
  }
}

export const node = (cwd, ...args) => run(cwd, process.execPath, ...args);

export function npm(cwd, ...args) {
  const quick = [...args, '--prefer-offline', '--no-audit', '--no-fund'];
  // On Windows `npm` is a batch file, which `execFile` cannot start.
  const { npm_execpath: script } = process.env;
  return script?.endsWith('npm-cli.js') ? node(cwd, script, ...quick) : run(cwd, 'npm', ...quick);
}
