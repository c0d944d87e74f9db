export const SHAPES = [
  `
name Trial of shapes
turns 27
stars 17 20
+--1-1--+
|oo...oo|
|o.....o|
1.......1
2...o...2
1.......1
|o.....o|
|oo...oo|
+--1-1--+`,
];
