import { readFileSync } from 'node:fs';

/** The first block of code, on a page of docs/host, that has `words`. */
export function blockWith(page, words) {
  const blocks = readFileSync(`docs/host/${page}.md`, 'utf8').matchAll(/```\w*\n(.*?)```/gs);
  const found = [...blocks].find(([, code]) => code.includes(words));
  if (!found) throw new Error(`docs/host/${page}.md has no code with ${words}.`);
  return found[1];
}
