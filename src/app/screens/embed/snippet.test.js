import { expect, test } from 'vitest';
import { scriptBeside, warningAbout } from './snippet.ts';

test.each([
  ['https://example.org/', 'https://example.org/embed/turn.js'],
  ['https://example.org/games/index.html?from=a/b#/embed', 'https://example.org/games/embed/turn.js'],
  ['https://me:secret@example.org:8443/a/b/', 'https://example.org:8443/a/b/embed/turn.js'],
])('the app at %s has its script at %s', (page, script) => {
  expect(scriptBeside(new URL(page), 'turn').href).toBe(script);
});

test.each([
  ['Only this machine', ['localhost:4173', 'app.localhost', '127.0.0.1', '0.0.0.0', '[::1]:80']],
  ['Only your own network', ['192.168.1.5', '10.0.0.2', '172.31.0.1', '[fd12::1]', 'laptop', 'laptop.local']],
  ['not on HTTPS', ['example.org', '172.32.0.1', 'localhost.example.org', '10.example.org']],
])('the warning says “%s” where that is so', (warning, hosts) => {
  for (const host of hosts) expect(warningAbout(new URL(`http://${host}/`)), host).toContain(warning);
});

test('a public address on HTTPS has no warning', () => {
  expect(warningAbout(new URL('https://example.org/'))).toBeUndefined();
});
