// Written by `npm run puzzles`. Do not edit.

/** Each pack's boards with their pars, in playing order. */
export const BOARDS: Readonly<Record<string, readonly (readonly [board: string, par: number])[]>> = {
  tutorial: [
    ['.../.../rur', 1],
    ['.d./.d./.r.', 1],
    ['..../..../llrl', 2],
    ['l../d../d../rld', 2],
    ['..../.ll./lrur', 1],
    ['...r/...r/uulu', 2],
    ['.../DrD/LLd', 2],
  ],
};
