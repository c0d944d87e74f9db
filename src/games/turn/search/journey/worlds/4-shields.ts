export const SHIELDS = [
  `
name Trial of shields
turns 21
stars 12 15
+-1--1-+
|.^..^.|
|......|
|......|
1<....>1
|......|
|......|
|..vv..|
+------+`,
];
