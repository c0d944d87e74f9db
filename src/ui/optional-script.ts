// The build of `embed/<game>.js` calls this in place of each `import()` of an optional file.

/** The script's name without `.js`. The build defines it. */
declare const EMBED_NAME: string;

/** Each optional script leaves its data here, under its name. */
const FILES = Symbol.for('tileturn.optional');
const page: { [FILES]?: Record<string, unknown> } & object = globalThis;

/** A module has no `currentScript`. Inside a page's own bundle, or pasted into the page, no tag is ours. */
const ownTag = [document.currentScript, ...document.querySelectorAll('script[type=module]')].find(
  (tag): tag is HTMLScriptElement =>
    tag instanceof HTMLScriptElement && new RegExp(`/${EMBED_NAME}\\b[^/]*$`).test(tag.src),
);
let imports = 0;

async function runBeside({ src, nonce, crossOrigin }: HTMLScriptElement, name: string): Promise<void> {
  const { href } = new URL(`${name}.js`, src);
  const tag = Object.assign(document.createElement('script'), { nonce, crossOrigin });
  try {
    tag.src = href;
  } catch {
    // Trusted Types forbid that, but allow a module. A browser would remember an address that failed.
    return import(/* @vite-ignore */ `${href}#${imports++}`);
  }
  await new Promise((resolve) => {
    tag.onload = tag.onerror = resolve;
    document.head.append(tag);
  });
  tag.remove();
}

export async function loadOptionalScript(name: string): Promise<{ default: unknown }> {
  const find = (): unknown => page[FILES]?.[name];
  if (!find() && ownTag) await runBeside(ownTag, name).catch(() => {});
  // The page may include the file itself, further down.
  if (!find() && document.readyState !== 'complete')
    await new Promise((resolve) => addEventListener('load', resolve, { once: true }));
  if (!find()) throw new Error(`${name}.js could not be loaded. Put it beside ${EMBED_NAME}.js.`);
  return { default: find() };
}
