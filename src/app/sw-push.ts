// The service worker's part in Web Push. The server writes each notification, so nothing here knows a game or a language.
import {
  NOTIFICATION_TAPPED,
  type NotificationData,
  onScreenLock,
  type PushMessage,
} from '../core/push-message.ts';

const ANSWER_WITHIN_MS = 1_500;

interface AppWindow {
  url: string;
  frameType: string;
  focus(): Promise<unknown>;
  navigate(url: string): Promise<unknown>;
  postMessage(message: unknown, transfer: Transferable[]): void;
}

export interface Windows {
  /** The one that last had the focus comes first. */
  matchAll(): Promise<AppWindow[]>;
  openWindow(url: string): Promise<unknown>;
}

export interface SubscriptionChange {
  oldSubscription?: PushSubscription | null;
  newSubscription?: PushSubscription | null;
}

/** The server sends nothing of what a page has seen, but a push may be on its way by then. */
async function isOnScreen({ tag, revision }: PushMessage): Promise<boolean> {
  const start = onScreenLock(tag, '');
  const { held = [] } = await navigator.locks.query();
  return held.some(({ name }) => name?.startsWith(start) && Number(name.slice(start.length)) >= revision);
}

export async function showPush(registration: ServiceWorkerRegistration, message: PushMessage): Promise<void> {
  const { title, body, lang, tag, revision, address, turns, mustShow } = message;
  navigator.setAppBadge?.(turns).catch(() => {});
  if (!mustShow && (await isOnScreen(message))) return;
  // Safari does not replace one of the same tag, and other browsers replace it in silence.
  for (const earlier of await registration.getNotifications({ tag })) earlier.close();
  const data: NotificationData = { tag, revision, address, shown: Date.now() };
  await registration.showNotification(title, { body, lang, tag, icon: 'icon-192.png', data });
}

/** Resolves with whether the page took the tap. It listens only once online play has loaded there. */
function passTap(app: AppWindow, data: NotificationData): Promise<boolean> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(true);
    setTimeout(resolve, ANSWER_WITHIN_MS, false);
    app.postMessage({ ...data, type: NOTIFICATION_TAPPED }, [port2]);
  });
}

export async function openTapped(windows: Windows, scope: string, notification: Notification): Promise<void> {
  const data: NotificationData = notification.data;
  notification.close();
  // Other pages may be served from the app's folder, and the app may be in a frame of another site.
  const app = (await windows.matchAll()).find(
    ({ url, frameType }) =>
      frameType === 'top-level' && /^(index\.html)?([?#]|$)/.test(url.slice(scope.length)),
  );
  if (!app) {
    await windows.openWindow(scope + data.address);
    return;
  }
  const [isTaken] = await Promise.all([passTap(app, data), app.focus()]);
  if (!isTaken) await app.navigate(scope + data.address);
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
