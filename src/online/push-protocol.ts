// What the server, the app and the service worker say to each other about Web Push.

/** What a device has chosen. */
interface PushOptions {
  readonly chat: boolean;
  /** The tag of the language that notifications are written in. */
  readonly language: string;
}

export interface PushStatus {
  /** The server's public key, in base64url. */
  readonly key: string;
  /** The calling device's. */
  readonly subscription: (PushOptions & { readonly endpoint: string }) | null;
}

/** A game is on screen, as it stood at `revision`. */
export interface Seen {
  readonly id: string;
  readonly revision: number;
}

/** It rises with each change to a game, and with each message in its chat. */
export const revisionOf = (version: number, lastMessage: number): number => version + lastMessage;
