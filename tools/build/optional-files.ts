// An optional file is data that only some players want, such as a translation or a word list. It is a virtual module,
// `virtual:optional/<name>`, whose whole code is `export default <JSON>;` and which is only ever `import()`ed. Its plugin
// may emit `<name>-notices.txt` from its `load` hook. In `lib/`, the server and development it is an ordinary chunk.
import { createHash } from 'node:crypto';
import type { Plugin } from 'vite';
import { OPTIONAL_FOLDER } from '../../src/app/cache-protocol.ts';

const IMPORT = /\bimport\(['"](virtual:optional\/([\w-]+))['"]\)/g;

interface Delivery {
  /** The function that takes the place of `import()`, and the module that exports it. */
  loader: { name: string; module: string };
  /** The file to write, and the argument that makes the loader fetch it. */
  fileFor(name: string, json: string): { fileName: string; source: string; argument: string };
}

/** A browser remembers an `import()` that failed, and a classic script has no chunks. So each becomes a loader's call. */
function optionalFiles({ loader, fileFor }: Delivery): Plugin {
  return {
    name: 'optional-files',
    apply: 'build',
    transform: {
      filter: { code: 'virtual:optional/' },
      async handler(code, importer) {
        let rewritten = code;
        for (const [call, id = '', name = ''] of code.matchAll(IMPORT)) {
          const resolved = await this.resolve(id, importer);
          const module = resolved && (await this.load(resolved));
          const json = module?.code?.match(/^export default (.+);\s*$/s)?.[1];
          if (!json) return this.error(`${id} must be a module of the form "export default <JSON>;".`);
          const { argument, ...file } = fileFor(name, json);
          this.emitFile({ type: 'asset', ...file });
          rewritten = rewritten.replace(call, `${loader.name}(${JSON.stringify(argument)})`);
        }
        return `import { ${loader.name} } from '${loader.module}';${rewritten}`;
      },
    },
  };
}

/** The app's are JSON, in a folder that the service worker caches file by file. */
export const optionalJson = optionalFiles({
  loader: { name: 'fetchOptionalFile', module: '/src/app/optional-file.ts' },
  fileFor(name, json) {
    const hash = createHash('sha256').update(json).digest('hex').slice(0, 8);
    const fileName = `${OPTIONAL_FOLDER}${name}-${hash}.json`;
    return { fileName, source: json, argument: fileName };
  },
});

/** An embed's are classic scripts beside it, which need no CORS header and which a page may include itself. */
export const optionalScripts = optionalFiles({
  loader: { name: 'loadOptionalScript', module: '/src/ui/optional-script.ts' },
  fileFor: (name, json) => ({
    fileName: `${name}.js`,
    source: `(globalThis[Symbol.for("tileturn.optional")]??={})[${JSON.stringify(name)}]=${json};\n`,
    argument: name,
  }),
});
