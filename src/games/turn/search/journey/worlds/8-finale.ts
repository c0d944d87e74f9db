export const FINALE = [
  String.raw`
name Trial of finale
turns 19
stars 4 7
locks 2
+-1---1-+
|o..^..o|
1./...\.1
|..***..|
|.......|
2#.....#2
|.......|
|o.....o|
+--1-1--+`,
];
