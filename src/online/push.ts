// This device's push subscription: what the player has chosen, and keeping the browser and the server to it.
import { codedError } from '../core/coded-message.ts';
import { readItem, removeItem, writeItem } from '../ui/web-storage.ts';
import type { Ask } from './api.ts';
import type { PushStatus } from './push-protocol.ts';
import { APP_URL } from './signed-in.ts';

const CHOICE_KEY = `online-push ${APP_URL.pathname}`;
const DECLINED_KEY = `online-push-declined ${APP_URL.pathname}`;
const ASK_AGAIN_MS = 30 * 24 * 60 * 60 * 1000;
/** A browser that cannot reach its push service may never answer. */
const SUBSCRIBE_WITHIN_MS = 20_000;

/** `chat` is `games` and chat too. It is empty until the player has chosen. */
type Choice = '' | 'off' | 'games' | 'chat';

function bytesOf(base64url: string): Uint8Array<ArrayBuffer> {
  const text = atob(base64url.replaceAll('-', '+').replaceAll('_', '/'));
  return Uint8Array.from(text, (character) => character.charCodeAt(0));
}

function fits({ options, expirationTime }: PushSubscription, key: Uint8Array): boolean {
  const hasKey = new Uint8Array(options.applicationServerKey ?? new ArrayBuffer(0)).join() === key.join();
  return hasKey && (expirationTime ?? Infinity) > Date.now();
}

async function subscribeInBrowser(key: Uint8Array<ArrayBuffer>): Promise<PushSubscription> {
  const subscribing = navigator.serviceWorker.ready.then(({ pushManager }) =>
    pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: key }),
  );
  const timeUp = new Promise<undefined>((resolve) => setTimeout(resolve, SUBSCRIBE_WITHIN_MS));
  const subscription = await Promise.race([subscribing.catch(() => undefined), timeUp]);
  if (subscription) return subscription;
  throw codedError(
    'push-service-unreachable',
    'This browser could not reach its push service. Check the connection and the browser’s settings.',
  );
}

async function findSubscription(): Promise<PushSubscription | undefined> {
  const registration = await navigator.serviceWorker.getRegistration();
  return (await registration?.pushManager.getSubscription()) ?? undefined;
}

/** Tabs take turns, or one could end the subscription that another has just made. */
async function inTurn(work: () => Promise<void>): Promise<void> {
  await navigator.locks.request(CHOICE_KEY, work);
}

/** It fires `change` when the player's choice changes. */
export class PushSubscriber extends EventTarget {
  /** For where storage is full. */
  #unstored?: Choice;

  constructor(
    private readonly ask: Ask,
    private readonly language: () => string,
  ) {
    super();
  }

  /** It is undefined if this browser has no Web Push, as on an iPhone outside the installed app. */
  get permission(): NotificationPermission | undefined {
    return 'PushManager' in window && 'serviceWorker' in navigator
      ? window.Notification?.permission
      : undefined;
  }

  get isOn(): boolean {
    return this.#isWanted && this.permission === 'granted';
  }

  get hasChat(): boolean {
    return this.#choice === 'chat';
  }

  /** Whether the player has turned notifications off, blocked them, or lately said Not now. */
  get isDeclined(): boolean {
    const isPutOff = Date.now() - Number(readItem('localStorage', DECLINED_KEY) ?? 0) < ASK_AGAIN_MS;
    return isPutOff || this.#choice === 'off' || this.permission === 'denied';
  }

  get #isWanted(): boolean {
    return this.#choice === 'games' || this.hasChat;
  }

  get #choice(): string {
    return this.#unstored ?? readItem('localStorage', CHOICE_KEY) ?? '';
  }

  /** Call it straight from a press, without which a browser does not ask. It stays off if permission is not given. */
  async turnOn(chat = false): Promise<void> {
    if ((await Notification.requestPermission()) !== 'granted') return;
    await inTurn(async () => {
      await this.#subscribe(chat);
      this.#choose(chat ? 'chat' : 'games');
    });
  }

  putOff(): void {
    writeItem('localStorage', DECLINED_KEY, String(Date.now()));
  }

  /** It works without a connection: the push service then tells the server. */
  turnOff(): Promise<void> {
    return inTurn(async () => {
      await (await findSubscription())?.unsubscribe();
      this.#choose('off');
      await this.ask('DELETE', 'me/push').catch(() => {});
    });
  }

  /** For a device that has been signed out, whose subscription the server has dropped. The next player chooses anew. */
  async forget(): Promise<void> {
    removeItem('localStorage', DECLINED_KEY);
    if (!this.#choice) return;
    this.#choose('');
    if (this.permission) await inTurn(async () => void (await (await findSubscription())?.unsubscribe()));
  }

  /** Puts right a subscription that the browser or the server has lost, or whose key or language is no longer the one. */
  async repair(): Promise<void> {
    if (this.isOn) await inTurn(async () => (this.isOn ? this.#subscribe(this.hasChat) : undefined));
  }

  #choose(choice: Choice): void {
    this.#unstored = writeItem('localStorage', CHOICE_KEY, choice) ? undefined : choice;
    this.dispatchEvent(new Event('change'));
  }

  async #subscribe(chat: boolean): Promise<void> {
    const status = await this.ask<PushStatus>('GET', 'me/push');
    const [known, key] = [status.subscription, bytesOf(status.key)];
    let subscription = await findSubscription();
    // A browser may go on giving a subscription that its service has ended, and the server has therefore dropped.
    if (!subscription || !known || !fits(subscription, key)) {
      await subscription?.unsubscribe();
      subscription = await subscribeInBrowser(key);
    }
    const language = this.language();
    if (known?.endpoint !== subscription.endpoint || known.chat !== chat || known.language !== language)
      await this.ask('POST', 'me/push', { ...subscription.toJSON(), chat, language });
  }
}
