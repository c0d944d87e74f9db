export const GEARS = [
  `
name Trial of gears
turns 14
stars 8 9
+-1111-+
|......|
1.****.1
|.****.|
|......|
1..**..1
|......|
+--22--+`,
];
