// Puts the entry script and the styles inside index.html, which saves a first visit a round trip.
import { type Plugin, parseSync, type Rolldown } from 'vite';

/** Where the inline script leaves its exports. */
const EXPORTS = 'globalThis[Symbol.for("tileturn")]';

/**
 * Lazy chunks import shared code from the entry's file, and an inline script cannot be imported. If that file kept
 * its code, all of it would run a second time. So the inline script leaves its exports on the page, and the file
 * becomes a short module that exports those same objects.
 */
function splitEntry({ fileName, code }: Rolldown.OutputChunk): { inline: string; file: string } {
  const list = parseSync(fileName, code).program.body.at(-1);
  if (list?.type !== 'ExportNamedDeclaration') throw new Error(`${fileName} does not end in its exports.`);
  const locals = new Set(list.specifiers.map(({ local }) => code.slice(local.start, local.end)));
  const values = `[${[...locals].join()}]`;
  return {
    inline: `${code.slice(0, list.start)}${EXPORTS}=${values};`,
    file: `const${values}=${EXPORTS};${code.slice(list.start)}`,
  };
}

function inlineTag(name: 'script' | 'style', attributes: string, text: string): string {
  if (new RegExp(`</?${name}`, 'i').test(text)) throw new Error(`An inline ${name} cannot hold "<${name}".`);
  return `<${name}${attributes}>${text}</${name}>`;
}

/** Replaces the script or link tag that Vite wrote for a file. */
function replaceTag(html: string, fileName: string, replacement: string): string {
  const tag = html.match(/<script .*?<\/script>|<link .*?>/g)?.find((text) => text.includes(fileName));
  if (!tag) throw new Error(`index.html has no tag for ${fileName}.`);
  return html.replace(tag, () => replacement);
}

export const inlineEntry: Plugin = {
  name: 'inline-entry',
  apply: 'build',
  generateBundle: {
    // Vite writes the page, and each chunk's list of preloads, in this same hook.
    order: 'post',
    handler(_options, bundle) {
      const page = bundle['index.html'];
      const entry = Object.values(bundle).find((file) => file.type === 'chunk' && file.isEntry);
      if (page?.type !== 'asset' || entry?.type !== 'chunk')
        throw new Error('There is no page to inline into.');

      // The re-exports are constants, and would not follow a variable that changes later.
      // `@lit/localize` has one, which `src/app/text.ts` hides behind a function.
      const mutable = entry.moduleIds.find(
        (id) => !id.includes('@lit/localize') && /^export let /m.test(this.getModuleInfo(id)?.code ?? ''),
      );
      if (mutable) throw new Error(`${mutable} is inlined in the page, so it cannot use "export let".`);

      // The page has no inline elements, so the white space between its tags is only weight.
      let html = replaceTag(String(page.source), entry.fileName, '').replace(/>\s+</g, '><');
      for (const fileName of Object.keys(bundle).filter((name) => name.endsWith('.css'))) {
        const { source } = bundle[fileName] as Rolldown.OutputAsset;
        html = replaceTag(html, fileName, inlineTag('style', '', String(source)));
        delete bundle[fileName];
      }
      const { inline, file } = splitEntry(entry);
      page.source = html.replace('</body>', () => `${inlineTag('script', ' type="module"', inline)}</body>`);
      entry.code = file;
    },
  },
};
