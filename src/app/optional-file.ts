/** The app's build calls this in place of each `import()` of an optional file. Unlike that, it can be tried again. */
export async function fetchOptionalFile(path: string): Promise<{ default: unknown }> {
  const response = await fetch(path);
  if (!response.ok) throw new Error(`${path} could not be fetched: ${response.status}.`);
  return { default: await response.json() };
}
