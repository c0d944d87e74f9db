// A note that lets the first load know, without opening a database, whether to fetch online play.
import { readItem, removeItem, writeItem } from '../app/storage/web-storage.ts';

/** The app's folder, where its server is too. */
export const APP = new URL('.', location.href);

const KEY = `online ${APP.pathname}`;

/** For where storage is blocked. */
let forThisVisit = false;

export function isSignedIn(): boolean {
  return forThisVisit || readItem('localStorage', KEY) !== undefined;
}

export function noteSignedIn(signedIn: boolean): void {
  forThisVisit = signedIn;
  if (signedIn) writeItem('localStorage', KEY, 'yes');
  else removeItem('localStorage', KEY);
}
