/** A made-up language for tests, which the menu does not offer. tools/localize/pseudo-locale.ts writes it. */
export const PSEUDO_LOCALE = 'ar-XB';
