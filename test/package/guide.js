// The snippets of docs/embed/frameworks.md. test/embed/docs.test.js matches those for React and Vue to apps/.
import { readFileSync } from 'node:fs';

export const SNIPPETS = [
  ...readFileSync('docs/embed/frameworks.md', 'utf8').matchAll(/^```(\w+)\n([\s\S]+?)^```/gm),
].map(([, language, text]) => ({ language, text }));

const [script, pack, installTarball, installFromGit, npmrc] = SNIPPETS.map(({ text }) => text);
const argumentsOf = (command) => command.match(/^npm (.+)\n$/)[1].split(' ');

/** Its commands are lists of npm's arguments. */
export const GUIDE = {
  script,
  pack: argumentsOf(pack),
  installTarball: argumentsOf(installTarball),
  installFromGit: argumentsOf(installFromGit),
  npmrc,
};
