/** Written for their lessons, which are in the packs. Their pars are proved like any other. */
export const TUTORIAL = [
  '.../.../rur',
  '.d./.d./.r.',
  'l../l../rll',
  'l../d../d../rld',
  '..../.ll./lrur',
  '...r/...r/uulu',
  '.../DrD/LLd',
];
