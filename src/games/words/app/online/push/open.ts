import type { OnlineApp } from '../interfaces.ts';

/** The sheet loads when it is first wanted. Resolves when it is closed. */
export function openNotifications(online: OnlineApp): Promise<void> {
  return online.app.runWhenLoaded(import('./sheet.ts'), ({ NotificationsSheet }) =>
    NotificationsSheet.open(online),
  );
}
