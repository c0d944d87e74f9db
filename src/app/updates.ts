import { Workbox } from 'workbox-window';
import type { Notices } from './notices.ts';

export interface UpdateHooks {
  notices: Notices;
  /** Whether reloading now would lose no game. */
  isSafe(): Promise<boolean>;
  /** Called while this version's files can still be had: another tab may take the update at any time. */
  onWaiting(): void;
}

/** Registers the service worker, and offers each new version. Only the player ever reloads the page. */
export async function watchForUpdates({ notices, isSafe, onWaiting }: UpdateHooks): Promise<void> {
  const workbox = new Workbox('./sw.js');
  let isAccepted = false;

  async function update(): Promise<void> {
    if (!(await isSafe())) {
      offer('Your game cannot be saved here, so finish it before you update.');
      return;
    }
    isAccepted = true;
    const registration = await navigator.serviceWorker.getRegistration();
    if (registration?.waiting && navigator.serviceWorker.controller) workbox.messageSkipWaiting();
    else location.reload();
  }

  function offer(text: string): void {
    notices.show('update', { text, action: { label: 'Update', run: () => void update() } });
  }

  workbox.addEventListener('waiting', () => {
    onWaiting();
    offer('A new version is ready.');
  });
  workbox.addEventListener('controlling', () => {
    if (isAccepted) void update();
  });
  await workbox.register();

  // An installed app can stay open for weeks without the navigation that would check for an update.
  document.addEventListener('visibilitychange', () => {
    if (!document.hidden) workbox.update().catch(() => {});
  });
}
