// Apart from the other stages, in `search/journey/worlds/`, because a first visit opens it at once.

export const FIRST_STAGE_ID = 'lamps-1';

/** Every tile is given, so that it can point at both of its moves. */
export const FIRST_STAGE = `name First light
tip Three alike fly the way they point. Light the lamps.
teach b2 c4
turns 15
stars 5 10
+111-+
|dlrl|
|ulud|
|rdlu|
|drur1
+----+`;
