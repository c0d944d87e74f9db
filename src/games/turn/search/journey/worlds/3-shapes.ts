// Shapes: holes split runs, but tiles fall and fly across them.
export const SHAPES = [
  `
name The pond
tip Tiles fly across holes, and fall across them too.
teach c4
turns 15
stars 3 8
+-111--+
|ullrld|
|doooor|
|dooool|
2luludd|
|ddullr1
|rudrrl1
|uudrdd|
+--111-+`,
  `
name Diamond
tip A lamp beyond a hole is still in reach.
turns 13
stars 5 7
+--222--+
|oo...oo|
|o.....o|
1.......1
2.......2
1.......1
|o.....o|
|oo...oo|
+--222--+`,
  `
name Twin towers
tip Runs stop at the gap, but flights cross it.
turns 19
stars 6 10
+-------+
|...o...|
1...o...1
2...o...2
2...o...2
1...o...1
|.......|
|.......|
+-1---1-+`,
  `
name Hourglass
tip Only the middle columns run through the waist.
turns 14
stars 3 5
+-2222-+
|......|
1......1
|o....o|
|oo..oo|
|o....o|
1......1
|......|
+-2222-+`,
  `
name Sweetheart
tip The widest rows give the most matches.
turns 16
stars 6 9
+-12-21-+
|o..o..o|
1.......1
2.......2
1.......1
|o.....o|
|oo...oo|
|ooo.ooo|
+--121--+`,
  `
name Staircase
tip Tall columns feed the lamps on the short side.
turns 15
stars 4 7
+---222+
|ooo...|
|oo....|
2o.....|
2......|
2......|
1......|
|......|
+-1221-+`,
  `
name Wishing well
tip A volley stays low as it crosses a hole.
turns 15
stars 5 9
+-------+
|o.....o|
|.ddrd..|
|.......|
|.......|
|.......|
|..ooo..|
|..o#o..|
+-23332-+`,
  `
name Two floors
tip A match downstairs pulls tiles from upstairs.
turns 15
stars 2 5
+-2222-+
|......|
2......2
2......2
|......|
|oooooo|
|......|
|......|
+-2222-+`,
  `
name Toadstool
tip The stem can fire up through the cap.
turns 18
stars 8 11
+-12321-+
|o.....o|
1.......1
2.......2
1.......1
|oo...oo|
|oo...oo|
|oo...oo|
+--111--+`,
  `
name Keyhole
tip Match above the slot to fire down through it.
turns 19
stars 5 9
+-2--2-+
|o....o|
2......2
1......1
|..oo..|
|..oo..|
1......1
|......|
|o....o|
+--33--+`,
  `
name Crossroads
tip The centre serves all four arms.
turns 13
stars 2 6
+--222--+
|oo...oo|
|oo...oo|
1.......1
2...#...2
1.......1
|.......|
|oo...oo|
|oo...oo|
+---3---+`,
  `
name Kite
tip The long middle lanes hold the most matches.
turns 17
stars 7 9
+-222--+
|....oo|
2.....o|
2......|
2......1
|......1
|o.....1
|oo....|
+--111-+`,
  `
name Sailing boat
tip A volley down the mast breaks the cargo.
turns 16
stars 5 9
+--122--+
|oo..ooo|
|o....oo|
2o.....o|
2o......|
|.......2
|.......2
|o..#..o|
|oo...oo|
+--222--+`,
  `
name Slalom
tip Short rows hold few matches, so try columns.
turns 14
stars 4 7
+-1111-+
|......|
1oo....|
|......2
|......2
2....oo|
2......|
|......1
|oo....|
+--111-+`,
  `
name Castle
tip One volley down the middle breaks the whole gate.
turns 14
stars 5 8
+1-111-1+
|.o...o.|
|.......|
|.......|
|.......|
|.......|
|.......|
|...#...|
|..o#o..|
+-2-3-2-+`,
];
