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
