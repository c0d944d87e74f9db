export const LOCKS = [
  `
name Trial of locks
turns 45
stars 32 37
locks 3
locked 15
+-1--1-+
|......|
1.U..D.1
|......|
|..##..|
1......1
|......|
|......|
+-2--2-+`,
];
