// What the frameworks' types share. All is derived from the classes, so a new property or event needs no change here.
import type { LitElement } from 'lit';

/** Unlike `extends`, this can tell a read-only property from a writable one. */
type IsSame<A, B> = (<T>() => T extends A ? 1 : 2) extends <T>() => T extends B ? 1 : 2 ? true : false;

type Settable<Element, Key extends keyof Element> = Element[Key] extends (...args: never[]) => unknown
  ? never
  : IsSame<Pick<Element, Key>, Readonly<Pick<Element, Key>>> extends true
    ? never
    : Key;

/** The properties that an element adds to HTML's own and that can be set. `undefined` leaves one unset. */
export type Properties<Element> = {
  [Key in keyof Element as Key extends keyof LitElement ? never : Settable<Element, Key>]?:
    | Element[Key]
    | undefined;
};
