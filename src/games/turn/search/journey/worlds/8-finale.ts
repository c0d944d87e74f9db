// Finale: the ideas of the other worlds, a few at a time.
export const FINALE = [
  `
name Lantern
tip Open the top and the base, then work the gears.
turns 12
stars 2 3
+-333-+
|o^^^o|
|.....|
2..*..2
3.***.3
2..*..2
|.....|
|ovvvo|
+-222-+`,
  String.raw`
name Pinball
tip The flippers turn falling tiles out to the sides.
turns 14
stars 2 5
+-2222-+
|o....o|
|......|
2..#...2
2......2
|......|
|......|
3./..\.3
|o....o|
+--22--+`,
  String.raw`
name Owl
tip The eyes bend shots, and the gears line them up.
turns 10
stars 1 2
+1-333-1+
|.ooooo.|
|.......|
2.\.../.2
3.......3
|..***..|
2..***..2
|o.....o|
|oo.v.oo|
+--232--+`,
  `
name Rocket
tip Fire up the body to clear the nose cone.
turns 15
stars 3 5
locks 2
+--333--+
|ooo^ooo|
|oo^.^oo|
|o.....o|
|o.....o|
2o.....o2
2o..#..o2
|.......|
|..ooo..|
+-1-3-1-+`,
  String.raw`
name Music box
tip Gears keep matches coming when locks arrive.
turns 11
stars 2 3
locks 1
locked 15
+-3333-+
|/....\|
2......2
3.****.3
3.****.3
|......|
|......|
+-2222-+`,
  `
name Crab
tip Each claw opens to a shot up its own side.
turns 14
stars 2 3
+-2---2-+
|^^ooo^^|
|..ooo..|
|.......|
3..*.*..3
3..***..3
2.......2
|o.....o|
+--333--+`,
  `
name Smuggler
tip Bend a volley round the shield to reach the crate.
turns 11
stars 1 3
+---22-+
|......|
|./.#..3
|...v..|
2......|
|......2
2......|
|......|
|o....o|
+-222--+`,
  String.raw`
name Labyrinth
tip Find where each lane ends before you fire.
turns 16
stars 2 3
locks 2
+---3---+
|o.....o|
2./...\.2
|...^...|
2<.....>2
2.......2
|.o./.o.|
|.......|
|.......|
+--2-2--+`,
  `
name Oasis
tip Shoot across the water from the geared bank.
turns 17
stars 3 6
+--333-+
|o.....|
2<.....|
2<.o**.2
1<.o**.2
|......2
|......|
|o....o|
+-222--+`,
  `
name Anvil
tip A volley down clears both the locks and the crate.
turns 15
stars 2 5
locks 2
locked 10
+-12221-+
|.......|
3.......3
3.......3
|..LUR..|
|oo...oo|
|oo.#.oo|
|o.....o|
+--333--+`,
  String.raw`
name Observatory
tip A shot up one side comes down the other.
turns 10
stars 1 2
+--333--+
|oo.^.oo|
|o/...\o|
3<.....>3
3...*...3
3..***..3
|.......|
|.v...v.|
+-23-32-+`,
  `
name Firefly
tip Small board, so make every miss set up a shot.
turns 13
stars 1 3
locks 1
+-333-+
|o...o|
3.*.*.3
3.***.3
2.....2
|o.v.o|
+-232-+`,
  `
name Waterfall
tip Each ledge opens to a shot from above it.
turns 14
stars 2 4
locked 10
+-22----+
|....ooo|
2......o|
2.......|
2.v.....2
|..v..*.2
|o..v.*.2
|oo..v..|
|ooo....|
+-22222-+`,
  `
name Crown
tip Open the points first. The jewel may fall by luck.
turns 13
stars 1 3
+-2-3-2-+
|o^o^o^o|
|o.o.o.o|
|.......|
3..*#*..3
3..***..3
2.......2
|.......|
+-23332-+`,
  String.raw`
name Homecoming
tip Everything is here. Start with the hardest goal.
turns 17
stars 1 2
locks 2
locked 10
+-22322-+
|o.^^^.o|
2.......2
2./...\.2
2<..#..>2
2..***..2
2..***..2
|.......|
|o.vDv.o|
+-22322-+`,
];
