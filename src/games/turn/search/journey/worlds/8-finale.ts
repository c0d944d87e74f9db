// Finale: the ideas of the other worlds, a few at a time.
export const FINALE = [
  `
name Lantern
tip Open the top and the base, then work the gears.
turns 11
stars 2 4
+-222-+
|o^^^o|
|.....|
|..*..|
|.***.|
|.....|
|ovvvo|
+-222-+`,
  String.raw`
name Pinball
tip The flippers turn falling tiles out to the sides.
turns 12
stars 3 5
+--22--+
|o....o|
|ddrd..|
|..#...|
|......|
|......|
3./..\.3
|o....o|
+--22--+`,
  String.raw`
name Owl
tip The eyes bend shots, and the gears line them up.
turns 12
stars 2 4
+1-----1+
|.ooooo.|
|.......|
3.\.../.3
|.......|
|..***..|
|..***..|
|o.....o|
|oo.v.oo|
+---3---+`,
  `
name Rocket
tip Fire up the body to clear the nose cone.
turns 12
stars 2 4
locks 2
+--232--+
|ooo^ooo|
|oo^.^oo|
|o.....o|
|o.....o|
|o.....o|
|o..#..o|
|.......|
|..ooo..|
+-1---1-+`,
  String.raw`
name Music box
tip Gears keep matches coming when locks arrive.
turns 18
stars 2 5
locks 1
locked 15
+2----2+
|/....\|
|......|
|.****.|
|......|
|.o..o.|
+22--22+`,
  `
name Crab
tip Each claw opens to a shot up its own side.
turns 14
stars 2 5
+-2---2-+
|^^ooo^^|
|..ooo..|
|.......|
|..*.*..|
2..***..2
|.......|
|o.....o|
+-------+`,
  `
name Smuggler
tip Bend a volley round the shield to reach the crate.
turns 17
stars 3 6
+------+
|o....o|
|./.#..3
|...v..|
|......|
|......|
|o....o|
+-3333-+`,
  String.raw`
name Labyrinth
tip Find where each lane ends before you fire.
turns 16
stars 2 5
locks 1
+-------+
|o.....o|
2./...\.2
|...^...|
|<.....>|
|.......|
|.o./.o.|
|.......|
|.......|
+2-----2+`,
  `
name Oasis
tip Shoot across the water from the geared bank.
turns 14
stars 3 6
+------+
|o.....|
3<.....|
3<.o**.|
3<.o**.|
|......|
|......|
|o....o|
+------+`,
  `
name Anvil
tip A volley down clears both the locks and the crate.
turns 14
stars 2 5
locks 2
locked 10
+-------+
2.......2
2.ddrd..2
|o.LUR.o|
|o..#..o|
|oo...oo|
|o.....o|
+-2---2-+`,
  String.raw`
name Observatory
tip A shot up one side comes down the other.
turns 16
stars 3 6
+-------+
|oo.^.oo|
|o/...\o|
1<.....>1
|...*...|
|..***..|
|.v...v.|
+23---32+`,
  `
name Firefly
tip Small board, so make every miss set up a shot.
turns 15
stars 3 6
locks 1
+2---2+
|.o.o.|
|.*.*.|
2.***.2
|.....|
|o.v.o|
+--3--+`,
  `
name Waterfall
tip Each ledge opens to a shot from above it.
turns 13
stars 3 5
locked 10
+-------+
|....ooo|
|......o|
|.......|
|.v.....|
|..v..*.|
|o..v.*.|
|oo..v..|
|ooo....|
+-22222-+`,
  `
name Crown
tip Open the points, and gear up a four for the jewel.
turns 11
stars 2 4
+-2-3-2-+
|o^o^o^o|
|o.o.o.o|
|.......|
|..*#*..|
|..***..|
|.......|
|.......|
+-------+`,
  String.raw`
name Homecoming
tip Everything is here. Start with the hardest goal.
turns 16
stars 3 5
locks 1
locked 10
+1-----1+
|..^^^..|
|./...\.|
1<..#..>1
|..o.o..|
|..***..|
|.......|
|o.vDv.o|
+--2-2--+`,
];
