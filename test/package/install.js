// Vitest's global setup: installs the package in a temporary folder, once from each source, with the guide's commands.
//
//   repository/        the working tree, committed
//   clone/             where the tarball is made. No folder above it has a node_modules
//   root/node_modules/ the frameworks and their tools, shared by both projects
//   root/pack/, git/   each a copy of apps/, with its own node_modules/tileturn
import { cpSync, existsSync, mkdtempSync, realpathSync, writeFileSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { GUIDE } from './guide.js';
import { npm, run } from './run.js';

/** A repository of the working tree as it is now. It has neither `node_modules/` nor `lib/`. */
async function snapshot(repository) {
  const files = await run('.', 'git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard');
  for (const file of files.split('\0').filter(existsSync)) cpSync(file, join(repository, file));
  const author = ['-c', 'user.name=Test', '-c', 'user.email=test@example.com', '-c', 'commit.gpgsign=false'];
  await run(repository, 'git', 'init');
  await run(repository, 'git', 'add', '.');
  await run(repository, 'git', ...author, 'commit', '--no-verify', '--message', 'Snapshot');
}

function createProject(project) {
  cpSync('test/package/apps', project, { recursive: true });
  writeFileSync(join(project, 'package.json'), '{ "private": true, "type": "module" }');
}

/** Resolves to the tarball's path. */
async function installFromTarball(project, repository, clone) {
  await run('.', 'git', 'clone', repository, clone);
  // npm names the scripts that it runs before it names the tarball.
  const name = (await npm(clone, ...GUIDE.pack)).trim().split('\n').at(-1);
  createProject(project);
  cpSync(join(clone, name), join(project, name));
  await npm(project, ...GUIDE.installTarball);
  return join(project, name);
}

function installFromGit(project, repository) {
  createProject(project);
  const url = `git+${pathToFileURL(repository)}`;
  return npm(project, ...GUIDE.installFromGit.map((word) => (word.startsWith('git+') ? url : word)));
}

export default async function setup({ provide }) {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'tileturn-package-')));
  const remove = () => rm(folder, { recursive: true, force: true, maxRetries: 5 });
  const [repository, clone, root] = ['repository', 'clone', 'root'].map((name) => join(folder, name));
  cpSync('test/package/frameworks', root, { recursive: true });
  const committed = snapshot(repository);
  const installs = await Promise.allSettled([
    committed.then(() => installFromTarball(join(root, 'pack'), repository, clone)),
    committed.then(() => installFromGit(join(root, 'git'), repository)),
    npm(root, 'ci', '--include=dev'),
  ]);
  const failure = installs.find(({ status }) => status === 'rejected');
  if (failure) {
    await remove();
    throw failure.reason;
  }
  provide('root', root);
  provide('repository', repository);
  provide('tarball', installs[0].value);
  return remove;
}
