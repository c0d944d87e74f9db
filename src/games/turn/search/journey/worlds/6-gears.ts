// Gears: turning a geared tile turns its geared neighbours back.
export const GEARS = [
  `
name First gear
tip Turn a gear, and the gear beside it turns back.
teach c4
turns 15
stars 1 6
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
turns 12
stars 3 6
+-3-3-+
|o...o|
|.*.*.|
3.*.*.3
|.....|
|o...o|
+-----+`,
  `
name Axle
tip Tap the middle gear to turn both ends back.
turns 11
stars 3 5
+-333-+
|.....|
|.....|
|.***.|
|.....|
|o...o|
+-1-1-+`,
  `
name Gearbox
tip One tap in the block can turn five tiles.
turns 14
stars 2 5
+3---3+
|.....|
|.***.|
|.***.|
|.***.|
|.....|
+3---3+`,
  `
name Drive shaft
tip Opposite tiles on joined gears agree in one tap.
turns 14
stars 3 6
+--3--+
2..*..|
|..*..2
|o.*.o|
|o.*.o|
2..*..|
|..*..2
+--3--+`,
  `
name Conveyor
tip Gears stay put while tiles fall through them.
turns 17
stars 4 8
+------+
|......|
3******3
|......|
|......|
|vvvvvv|
+11--11+`,
  `
name Water wheel
tip Only the gears right beside your tap turn back.
turns 16
stars 3 7
+--333--+
|oo...oo|
|o.***.o|
|..*o*..3
|..***..|
|.......|
|.oo.oo.|
+1--1--1+`,
  `
name Nutcracker
tip Gears can bring two tiles into a four at once.
turns 12
stars 2 5
+------+
|o....o|
|.****.|
|......|
3.####.3
|......|
|.****.|
|o....o|
+-2--2-+`,
  `
name Spectacles
tip Gears that do not touch do not turn each other.
turns 14
stars 3 6
+-33-33-+
|o.....o|
|.**.**.|
|.**o**.|
|.......|
|.......|
|oo...oo|
+-------+`,
  `
name Escalator
tip Gears mesh side by side, never corner to corner.
turns 13
stars 2 6
+----22+
|oo...*|
|o...**2
|...**.|
|..**..|
|.**...|
2**...o|
|*...oo|
+22----+`,
  `
name Clock face
tip Gears line up the shot, and the mirror steers it.
turns 12
stars 2 4
+---3---+
|oo.^.oo|
|o.....o|
|o.....o|
3.**/**.3
|o.....o|
|o.....o|
|oo.v.oo|
+---3---+`,
  `
name Piston
tip Turn the gears to drive tiles up at the shields.
turns 11
stars 2 4
+-333-+
|o^^^o|
|.^^^.|
|.....|
|.***.|
|.***.|
|..*..|
|o.*.o|
+-----+`,
  `
name Tuning fork
tip Edge gears give the outer lanes more chances.
turns 14
stars 3 6
+33--33+
|*.oo.*|
|*....*|
|*....*|
|******|
|..**..|
|o.**.o|
|o....o|
+--22--+`,
  `
name Windmill
tip A gear tap can match a tile you did not touch.
turns 11
stars 2 4
+----22-+
|oo.*..o|
2o..*..o|
|...*...|
|***o***|
|...*...|
|o..*..o2
|o..*.oo|
+-22----+`,
  `
name Clockwork
tip Look at all four neighbours before you tap.
turns 12
stars 2 4
+------+
|o....o|
2**..**2
|**..**|
|.<##>.|
|......|
|.****.|
|......|
|o....o|
+-2332-+`,
];
