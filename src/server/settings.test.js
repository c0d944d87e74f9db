import { expect, test } from 'vitest';
import { readSettings } from './settings.ts';

test('FRAME_ANCESTORS lists origins, however they are separated and spelt', () => {
  const FRAME_ANCESTORS =
    'https://Club.example.com/, https://*.example.org:443 http://localhost:8080,https://é.example';
  expect(readSettings({ FRAME_ANCESTORS }).frameAncestors).toEqual([
    'https://club.example.com',
    'https://*.example.org',
    'http://localhost:8080',
    'https://xn--9ca.example',
  ]);
  expect(readSettings({}).frameAncestors).toEqual([]);
});

test.for([
  '*',
  'https://*',
  'club.example.com',
  'https://club.example.com/games',
  'https://ada@club.example.com',
  'https://club.example.com;script-src',
  "'none'",
])('FRAME_ANCESTORS refuses %s', (FRAME_ANCESTORS) => {
  expect(() => readSettings({ FRAME_ANCESTORS })).toThrow('FRAME_ANCESTORS must list sites');
});
