import { normalizePath, type Plugin } from 'vite';

/** They have no cycles and reassign no export, so an import there never changes once it is made. */
const PURE = /\/src\/(core|games\/\w+\/(rules|search))\//;
const NAMED_IMPORT = /^import (\{[^}]*\}) from ("\.[^"]+");$/gm;

/**
 * Vitest turns every use of an import into a call of a getter, which takes most of the time of a seeded property
 * test. This reads each import once, at the top of its module.
 */
export const bindImports: Plugin = {
  name: 'bind-imports',
  enforce: 'post',
  transform(code, id) {
    if (!PURE.test(normalizePath(id))) return null;
    const bound = code.replace(NAMED_IMPORT, (_, names: string, path: string, offset: number) => {
      const module = `__import${offset}`;
      return `import * as ${module} from ${path}; const ${names.replaceAll(' as ', ': ')} = ${module};`;
    });
    // Every line stays where it was.
    return { code: bound, map: null };
  },
};
