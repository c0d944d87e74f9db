// These addresses are only ever compared. No test gives one to a server.
import { expect, test } from 'vitest';
import { parsePushServices, serviceOf } from './services.ts';

const KNOWN = parsePushServices('known');

test.each([
  ['https://fcm.googleapis.com/fcm/send/a:b', 'google'],
  ['https://FCM.googleapis.com:443/wp/a', 'google'],
  ['https://jmt17.google.com/fcm/send/a', 'google'],
  ['https://updates.push.services.mozilla.com/wpush/v2/a', 'mozilla'],
  ['https://web.push.apple.com/a', 'apple'],
  ['https://wns2-par02p.notify.windows.com/w/?token=a%2b', 'microsoft'],
])('%s is known', (endpoint, service) => {
  expect(serviceOf(endpoint, KNOWN)).toBe(service);
});

test.each([
  'http://fcm.googleapis.com/a',
  'https://fcm.googleapis.com:8443/a',
  'https://fcm.googleapis.com.example.com/a',
  'https://fcm.googleapis.com@example.com/a',
  'https://user@fcm.googleapis.com/a',
  'https://:secret@fcm.googleapis.com/a',
  'https://example.com\\@fcm.googleapis.com/a',
  'https://example.com/fcm.googleapis.com',
  'https://example.com#.push.apple.com',
  'https://storage.googleapis.com/a',
  'https://sites.google.com/fcm/send/a',
  'https://webpush.apple.com/a',
  'https://xnotify.windows.com/a',
  'https://web.push.apple.com./a',
  'https://127.0.0.1/a',
  'fcm.googleapis.com/a',
  '',
])('%s is not', (endpoint) => {
  expect(serviceOf(endpoint, KNOWN)).toBeUndefined();
});

test('a host’s list is exact, and has the known services only if it says so', () => {
  const own = parsePushServices('https://push.example.com:8443/');
  expect(serviceOf('https://push.example.com:8443/a', own)).toBe('https://push.example.com:8443');
  expect(serviceOf('https://push.example.com/a', own)).toBeUndefined();
  expect(serviceOf('https://web.push.apple.com/a', own)).toBeUndefined();
  expect(serviceOf('https://web.push.apple.com/a', parsePushServices('https://a.example, Known'))).toBe(
    'apple',
  );
});

test.each(['http://push.example.com', 'https://push.example.com/path', 'push.example.com', 'known,'])(
  'the setting %s is refused',
  (setting) => {
    expect(() => parsePushServices(setting)).toThrow(/^PUSH_SERVICES must list/);
  },
);
