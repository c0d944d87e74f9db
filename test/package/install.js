// Vitest's global setup: installs the package in a temporary folder, once from each source.
//
//   node_modules/    the frameworks and their tools, shared by both projects
//   pack/, git/      each a copy of apps/, with its own node_modules/tileturn
import { cpSync, existsSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { npm, run } from './run.js';

async function pack(root) {
  const output = await npm('.', 'pack', '--silent', '--pack-destination', root);
  // What `prepare` prints comes before the name.
  return join(root, output.trim().split('\n').at(-1));
}

/** A repository of the working tree as it is now. It has no `lib/`, so only `prepare` can supply that. */
async function snapshot(root) {
  const repository = join(root, 'repository');
  const files = await run('.', 'git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard');
  for (const file of files.split('\0').filter(existsSync)) cpSync(file, join(repository, file));
  const author = ['-c', 'user.name=Test', '-c', 'user.email=test@example.com', '-c', 'commit.gpgsign=false'];
  await run(repository, 'git', 'init');
  await run(repository, 'git', 'add', '.');
  await run(repository, 'git', ...author, 'commit', '--no-verify', '--message', 'Snapshot');
  return `git+${pathToFileURL(repository)}`;
}

async function installInto(project, spec) {
  cpSync('test/package/apps', project, { recursive: true });
  writeFileSync(join(project, 'package.json'), '{ "private": true, "type": "module" }');
  await npm(project, 'install', spec);
}

export default async function setup({ provide }) {
  const root = realpathSync(mkdtempSync(join(tmpdir(), 'tileturn-package-')));
  const remove = () => rmSync(root, { recursive: true, force: true, maxRetries: 5 });
  cpSync('test/package/frameworks', root, { recursive: true });
  const installs = await Promise.allSettled([
    snapshot(root).then((url) => installInto(join(root, 'git'), url)),
    pack(root).then((tarball) => installInto(join(root, 'pack'), tarball)),
    npm(root, 'ci', '--include=dev'),
  ]);
  const failure = installs.find(({ status }) => status === 'rejected');
  if (failure) {
    remove();
    throw failure.reason;
  }
  provide('root', root);
  return remove;
}
