export const CRATES = [
  `
name Trial of crates
turns 60
stars 23 37
+--1---+
|......|
|......|
|..##..|
|......|
|......|
1......2
|.#..#.|
+------+`,
];
