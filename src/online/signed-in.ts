// Whether this device is signed in to online play. The first download holds this file, and no more of online play.
import { readItem, removeItem, writeItem } from '../ui/web-storage.ts';

/** The app's folder, where its server is too. */
export const APP_URL = new URL('.', location.href);

const SIGNED_IN_KEY = `online ${APP_URL.pathname}`;

/** For where storage is blocked. */
let isSignedInForVisit = false;

const readNote = (): string | undefined => readItem('localStorage', SIGNED_IN_KEY);

/** It reads a note, so that the first load knows whether to fetch online play without opening a database. */
export function isSignedIn(): boolean {
  return isSignedInForVisit || readNote() === 'yes';
}

/** Where storage was too full for the note, a database of online play may hold a player all the same. */
export async function mayBeSignedIn(): Promise<boolean> {
  if (readNote()) return isSignedIn();
  try {
    return (await indexedDB.databases()).some(({ name }) => name === `tileturn-online ${APP_URL.pathname}`);
  } catch {
    // Storage is blocked, or this is Firefox before 126.
    return false;
  }
}

export function noteSignedIn(signedIn: boolean): void {
  isSignedInForVisit = signedIn;
  const note = signedIn ? 'yes' : 'no';
  if (readNote() !== note && !writeItem('localStorage', SIGNED_IN_KEY, note))
    removeItem('localStorage', SIGNED_IN_KEY);
}
