// Lamps: turning, matching and aiming. Its first stage is `FIRST_STAGE`, and the next two end the tutorial.
export const LAMPS = [
  `
name Single file
tip A row or column can hit one lamp three times.
teach b2 e4
turns 15
stars 7 10
+----3+
|ldurl|
|rurld3
|ruldu|
|lrlrl|
|lurdu|
+---3-+`,
  `
name Round the clock
tip Tiles turn up, right, down, left, then up again.
teach e2 e2 e2 c4 c4
turns 19
stars 1 8
+--3---+
|lullrr|
3drrlul|
|udurud|
|ludrdu|
|dduddl|
+-3----+`,
  `
name Broadside
tip One row that points up can light three lamps.
turns 15
stars 6 11
+-111-+
|.....|
|.....|
|.....|
|.....|
|.ulu.|
+-222-+`,
  `
name Two shores
tip A column that points sideways hits three rows.
turns 16
stars 9 11
+------+
|......|
1....l.|
2....d.|
3....l.|
|.r....3
|.u....2
|.r....1
|......|
+------+`,
  `
name Lighthouse
tip Any match in a lamp's lane counts, however far.
turns 17
stars 8 10
+-232-+
|.....|
2.....2
|.....|
|.....|
|.....|
|.....|
|.....|
+-----+`,
  `
name Compass
tip A lamp looks like the tiles that light it.
turns 16
stars 6 9
+--3--+
|.....|
|.....|
3.....3
|.....|
|.....|
+--3--+`,
  `
name Pinwheel
tip Look for the match that hits two lamps or more.
turns 16
stars 5 8
+-22---+
|......|
|......2
|......2
2......|
2......|
|......|
+---22-+`,
  `
name Rainfall
tip Only tiles that point down reach these lamps.
turns 19
stars 10 14
+------+
|......|
|......|
|......|
|......|
|......|
|......|
|......|
+-2332-+`,
  `
name Next in line
tip Each column shows the tile that will drop in next.
turns 16
stars 7 10
+--11--+
1......1
2......2
2......2
|......|
|......|
|......|
+------+`,
  `
name Deep water
tip A low match stirs every tile above it.
turns 13
stars 5 8
+------+
|......|
|......|
|......|
|......|
2......2
2......2
1......1
|......|
+--33--+`,
  `
name Landslide
tip Tiles that fall into a match fly for free.
turns 15
stars 9 11
+--222-+
|......|
|......|
|.urrl.|
2.rldl.|
2.luud.3
|rdrdul|
+-111--+`,
  `
name Zip
tip A miss costs one turn, and can set up a good shot.
turns 18
stars 8 11
+------+
|......|
2......|
|......3
3......|
|......3
2......|
|......|
|......|
+------+`,
  `
name Four corners
tip Lamps near a corner get fewer chances. Take them.
turns 16
stars 6 9
+-2--2-+
|......|
1......1
|......|
|......|
|......|
1......1
|......|
+-2--2-+`,
  `
name Festival
tip Aim at the outer lamps. The middle is easier.
turns 14
stars 6 8
+1111111+
1.......1
1.......1
1.......1
1.......1
|.......|
|.......|
|.......|
+-------+`,
];
