import { createHash } from 'node:crypto';
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  statSync,
  writeFileSync,
} from 'node:fs';

const CACHE = 'node_modules/.cache/tileturn';

const filesAt = (path: string): string[] =>
  statSync(path).isDirectory() ? readdirSync(path).map((name) => `${path}/${name}`) : [path];

function hashOf(inputs: string[]): string {
  const hash = createHash('sha256');
  for (const path of [...inputs.flatMap(filesAt), 'package-lock.json']) {
    if (!path.endsWith('.test.js')) hash.update(readFileSync(path));
  }
  return hash.digest('hex').slice(0, 16);
}

/** A module that exports data which takes seconds to build. It is kept under a hash of the files and folders that it depends on. */
export function cachedModule(name: string, inputs: string[], build: () => unknown): string {
  const path = `${CACHE}/${name}-${hashOf(inputs)}.js`;
  if (!existsSync(path)) {
    const code = `export default ${JSON.stringify(build())};\n`;
    mkdirSync(CACHE, { recursive: true });
    // Another build may be reading the cache at this moment.
    writeFileSync(`${path}.${process.pid}`, code);
    renameSync(`${path}.${process.pid}`, path);
  }
  return readFileSync(path, 'utf8');
}
