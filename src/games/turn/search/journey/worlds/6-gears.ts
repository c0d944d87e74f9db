// Gears: turning a geared tile turns its geared neighbours back.
export const GEARS = [
  `
name First gear
tip Turn a gear, and the gear beside it turns back.
teach c4
turns 15
stars 5 8
+111--+
|udldu|
|dulrl|
|uu*dd1
|ld*lr1
|durdr1
|lulrd|
+-111-+`,
  `
name Reverse
tip To turn a tile back one step, tap its neighbour.
turns 10
stars 2 4
+-232-+
|.....|
|.*.*.|
3.*.*.3
|.....|
|.....|
+-----+`,
  `
name Axle
tip Tap the middle gear to turn both ends back.
turns 11
stars 2 4
+-333-+
|.....|
|.....|
|.***.|
|.....|
|.....|
+-333-+`,
  `
name Gearbox
tip One tap in the block can turn five tiles.
turns 11
stars 1 3
+-333-+
|o...o|
2.....2
3.***.3
3.***.3
3.***.3
2.....2
|o...o|
+-333-+`,
  `
name Drive shaft
tip Opposite tiles on joined gears agree in one tap.
turns 11
stars 2 3
+--3--+
|..*..|
2..*..2
3..*..3
3..*..3
2..*..2
|..*..|
|o...o|
+--3--+`,
  `
name Conveyor
tip Gears stay put while tiles fall through them.
turns 13
stars 2 4
+------+
|......|
|......|
3******3
|......|
|......|
|.vvvv.|
+-3333-+`,
  `
name Water wheel
tip Only the gears right beside your tap turn back.
turns 12
stars 1 3
+--333--+
|o.....o|
|..***..|
3..*o*..3
3..***..3
3.......3
|.......|
|.oo.oo.|
+--333--+`,
  `
name Nutcracker
tip Gears can bring two tiles into a four at once.
turns 13
stars 2 4
+-3--3-+
|o....o|
|.****.|
|......|
3.####.3
|......|
|.****.|
|o....o|
+--33--+`,
  `
name Spectacles
tip Gears that do not touch do not turn each other.
turns 15
stars 3 5
+-33-33-+
|o.....o|
|.**.**.|
3.**o**.3
|.......|
|.......|
|oo...oo|
+--222--+`,
  `
name Escalator
tip Gears mesh side by side, never corner to corner.
turns 9
stars 1 2
+--233-+
|oo...*|
|o...**|
3...**.|
3..**..3
|.**...3
|**...o|
|*...oo|
+-332--+`,
  `
name Clock face
tip Gears line up the shot, and the mirror steers it.
turns 10
stars 1 2
+---3---+
|oo.^.oo|
|o..*..o|
|...*...|
3.**/**.3
|...*...|
|o..*..o|
|oo.v.oo|
+---3---+`,
  `
name Piston
tip Turn the gears to drive tiles up at the shields.
turns 9
stars 1 3
+-333-+
|o^^^o|
|.....|
|.....|
2.***.2
2.***.2
|..*..|
|o.*.o|
+--3--+`,
  `
name Tuning fork
tip Edge gears give the outer lanes more chances.
turns 13
stars 2 4
+23--32+
|*.oo.*|
|*....*|
3*....*3
3******3
|..**..|
|o.**.o|
|o....o|
+--33--+`,
  `
name Windmill
tip A gear tap can match a tile you did not touch.
turns 9
stars 1 2
+---3---+
|oo.*..o|
|...*..o|
2...*...2
3***o***3
2...*...2
|o..*...|
|o..*.oo|
+---3---+`,
  `
name Clockwork
tip Look at all four neighbours before you tap.
turns 14
stars 2 4
+-3--3-+
|o....o|
2**..**2
|**..**|
|.<##>.|
|......|
2.****.2
|......|
|o....o|
+--33--+`,
];
