// Stands in for a browser's link to its push service. Chromium's own `subscribe` would contact Google, so it is never called.
import { expect } from 'vitest';

/** In the page. The subscription is kept in the test, so it outlasts pages as a real one does. */
function replacePushManager() {
  const wrap = (held) =>
    held && {
      ...held.json,
      options: { applicationServerKey: new Uint8Array(held.key).buffer },
      toJSON: () => held.json,
      unsubscribe: () => window.mockPush('unsubscribe'),
    };
  if (!window.PushManager) return;
  PushManager.prototype.getSubscription = async () => wrap(await window.mockPush('get'));
  PushManager.prototype.subscribe = async ({ applicationServerKey }) =>
    wrap(await window.mockPush('subscribe', [...applicationServerKey]));
}

/** Gives a browser context the mock `service`. `held` is the browser's subscription, if it has one. */
export async function connectPush(context, service) {
  const browser = { held: null, isCutOff: false };
  await context.exposeFunction('mockPush', (call, key) => {
    if (call === 'subscribe' && browser.isCutOff) throw new Error('The push service is out of reach.');
    if (call === 'subscribe') browser.held ??= Object.assign(service.createSubscription(), { key });
    if (call === 'unsubscribe') browser.held = null;
    return browser.held && { json: browser.held.json, key: browser.held.key };
  });
  await context.addInitScript(replacePushManager);
  return browser;
}

/** Reaches the app's real service worker through a blank page, so that no page of the app need be open. */
export async function reachWorker(context, url) {
  const session = await context.newCDPSession(await context.newPage());
  const registered = new Promise((resolve) =>
    session.on('ServiceWorker.workerRegistrationUpdated', ({ registrations }) => {
      const own = registrations.find(({ scopeURL }) => scopeURL === url);
      if (own) resolve(own.registrationId);
    }),
  );
  await session.send('ServiceWorker.enable');
  const target = { origin: new URL(url).origin, registrationId: await registered };
  const [worker] = context.serviceWorkers();
  await worker.evaluate(() => {
    const setBadge = navigator.setAppBadge.bind(navigator);
    navigator.setAppBadge = (count) => {
      self.badge = count;
      return setBadge(count);
    };
    // Each event's work is kept, so that a test can wait for a push that shows nothing.
    const { waitUntil } = ExtendableEvent.prototype;
    self.work = [];
    ExtendableEvent.prototype.waitUntil = function (work) {
      if (this.type === 'push' || !this.isTrusted) self.work.push(work);
      if (this.isTrusted) waitUntil.call(this, work);
    };
  });
  return {
    /** Resolves once the service worker has dealt with it. */
    async deliver(message) {
      await session.send('ServiceWorker.deliverPushMessage', { ...target, data: JSON.stringify(message) });
      await expect.poll(() => worker.evaluate(() => self.work.length)).toBe(1);
      await worker.evaluate(() => self.work.pop());
    },
    notifications: () =>
      worker.evaluate(async () =>
        (await self.registration.getNotifications()).map(({ title, body, tag }) => ({
          title: title.replace(/[\u2068\u2069]/g, ''),
          body,
          tag,
        })),
      ),
    badge: () => worker.evaluate(() => self.badge),
    /** Only a real tap lets a worker focus or open a window, so it resolves with which of those was asked for. */
    tap: (tag) =>
      worker.evaluate(async (tag) => {
        WindowClient.prototype.focus = async () => Object.assign(self, { asked: 'focus' });
        self.clients.openWindow = async (address) => Object.assign(self, { asked: address });
        const [notification] = await self.registration.getNotifications({ tag });
        self.dispatchEvent(new NotificationEvent('notificationclick', { notification }));
        await self.work.pop();
        return self.asked;
      }, tag),
    rotate: (oldSubscription, newSubscription) =>
      worker.evaluate(
        (change) => {
          self.dispatchEvent(Object.assign(new ExtendableEvent('pushsubscriptionchange'), change));
          return self.work.pop();
        },
        { oldSubscription, newSubscription },
      ),
  };
}
