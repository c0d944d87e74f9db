// The service worker's part in Web Push. The server writes each notification, so nothing here knows a game or a language.
import { type Notified, OPEN_NOTIFIED, onScreenLock, type PushMessage } from '../core/push-message.ts';

export interface Windows {
  /** The one that last had the focus comes first. */
  matchAll(): Promise<{ url: string; focus(): Promise<unknown>; postMessage(message: unknown): void }[]>;
  openWindow(url: string): Promise<unknown>;
}

export interface SubscriptionChange {
  oldSubscription?: PushSubscription | null;
  newSubscription?: PushSubscription | null;
}

/** The server sends nothing of what a page has seen, but a push may be on its way by then. */
async function isOnScreen({ tag, revision }: Notified): Promise<boolean> {
  const start = onScreenLock(tag, '');
  const { held = [] } = await navigator.locks.query();
  return held.some(({ name }) => name?.startsWith(start) && Number(name.slice(start.length)) >= revision);
}

export async function showPush(registration: ServiceWorkerRegistration, message: PushMessage): Promise<void> {
  const { title, body, lang, tag, turns, mustShow } = message;
  navigator.setAppBadge?.(turns).catch(() => {});
  if (!mustShow && (await isOnScreen(message))) return;
  // Safari does not replace one of the same tag, and other browsers replace it in silence.
  for (const earlier of await registration.getNotifications({ tag })) earlier.close();
  await registration.showNotification(title, { body, lang, tag, icon: 'icon-192.png', data: message });
}

export async function openNotified(
  windows: Windows,
  scope: string,
  notification: Notification,
): Promise<void> {
  const notified: Notified = notification.data;
  notification.close();
  // Other pages may be served from the app's folder.
  const app = (await windows.matchAll()).find(({ url }) =>
    /^(index\.html)?([?#]|$)/.test(url.slice(scope.length)),
  );
  app?.postMessage({ ...notified, type: OPEN_NOTIFIED });
  await (app ? app.focus() : windows.openWindow(scope + notified.address));
}

/** If this fails, the app subscribes again when it is next opened. */
export async function renewSubscription(
  { pushManager }: ServiceWorkerRegistration,
  { oldSubscription: old, newSubscription }: SubscriptionChange,
): Promise<void> {
  if (!old) return;
  const renewal = { old, new: newSubscription ?? (await pushManager.subscribe(old.options)) };
  await fetch('api/push/renewal', { method: 'POST', body: JSON.stringify(renewal) });
}
