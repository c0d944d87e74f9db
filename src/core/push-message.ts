// What the server, the service worker and the page agree on about a push.

/** What a push holds once it is decrypted. It is ready to show, so the service worker knows no game and no language. */
export interface PushMessage {
  readonly title: string;
  readonly body: string;
  readonly lang: string;
  /** The game's id. A notification takes the place of any other with its tag. */
  readonly tag: string;
  /** A page that shows the game at this revision or a later one has told the player already. */
  readonly revision: number;
  /** What a tap opens, relative to the app. */
  readonly address: string;
  /** The number for the app's icon. */
  readonly turns: number;
  /** Safari ends a subscription whose pushes show nothing, even if the game is on screen. */
  readonly mustShow: boolean;
}

/** What a notification keeps of its push. */
export interface NotificationData extends Pick<PushMessage, 'tag' | 'revision' | 'address'> {
  /** When it was shown, by the device's clock. */
  readonly shown: number;
}

/** The type of the message in which a tap sends a notification's data to the open window, which answers on its port. */
export const NOTIFICATION_TAPPED = 'NOTIFICATION_TAPPED';

/** A page holds a Web Lock of this name while it has a game on screen, so that the service worker need not ask it. */
export const onScreenLock = (tag: string, revision: number | ''): string => `on-screen ${tag} ${revision}`;
