// Mirrors: they bend a flight, so a lamp can be lit by tiles that point another way.
export const MIRRORS = [
  `
name Round the bend
tip A mirror bends a flight a quarter turn.
teach b2 e5
turns 20
stars 1 8
+----3-+
|dudrul|
|ruru/d3
|lruldu|
|dlddud|
|rlldlr|
|uuruul|
+-111--+`,
  String.raw`
name Flip side
tip Tap a mirror to flip it. That costs a turn.
teach b3 f3 a3
turns 15
stars 7 10
+-----3+
|dudlro|
1urrdlo|
1rurlu\|
1rdludo|
|lluduo|
+-----3+`,
  `
name Periscope
tip Two mirrors shift a flight into another lane.
turns 18
stars 3 6
+------+
|o....o|
3..../.3
|......|
|......|
|......|
3..../.3
|o....o|
+------+`,
  String.raw`
name Bank shot
tip Fire down the sides to reach the low lamps.
turns 11
stars 2 4
+------+
|......|
|......|
|......|
|......|
|......|
|......|
3o/..\o3
+--33--+`,
  `
name Roundabout
tip One flip changes where all four lanes lead.
turns 13
stars 3 5
+---3---+
|o.....o|
|.......|
|.......|
3.../...3
|.......|
|.......|
|o.....o|
+---3---+`,
  `
name Prism
tip Fire a row up at the slope to hit three lamps.
turns 12
stars 4 7
+------+
|......|
|..../.2
|.../..3
|../...2
|......|
1......|
|......|
+--111-+`,
  String.raw`
name Boomerang
tip Two bends send a tile back the way it came.
turns 19
stars 5 10
+------+
|o/..\o|
|../\..|
|......|
|......|
|......|
|......|
|......|
+333333+`,
  String.raw`
name Blind side
tip A mirror can carry a tile into an open side.
turns 13
stars 2 5
+------+
|o....o|
3<.\...|
|......|
|......|
|...\.>3
|o....o|
+------+`,
  String.raw`
name Skylight
tip Fire up at a mirror to hit a shield from its side.
turns 12
stars 4 6
+--22--+
|o/><\o|
|......|
|......|
1......1
1......1
|......|
|......|
+------+`,
  `
name Ricochet
tip A volley stays low after it bends.
turns 12
stars 4 6
+-2----+
|oo/##o3
|......|
|......|
2......|
2......|
|......|
|......|
|......|
+---22-+`,
  `
name Points
tip Light one lamp, then flip to light the other.
turns 12
stars 2 4
+--1-1--+
|o.....o|
|.......|
1.......1
1.......1
|.......|
|o.....o|
|oo...oo|
3ooo/ooo3
+--2-2--+`,
  String.raw`
name Butterfly
tip The wings send side shots up and down.
turns 15
stars 4 7
+-2---2-+
|..ooo..|
|.......|
|.\.../.|
2.......2
|./...\.|
|.......|
|...o...|
+-2---2-+`,
  String.raw`
name Lightning
tip Follow the zigzag back from the lamp.
turns 12
stars 3 5
+-3--2-+
|.....o|
|......2
|.\.\..|
|......|
2......|
|...\..3
|......|
|o.....|
+--2---+`,
  String.raw`
name Race track
tip A volley on the track sweeps the whole lap.
turns 15
stars 3 7
+-------+
|o.....o|
|./.#.\.|
|.......|
3.#.o.#.3
|.......|
|.\.#./.|
|o.....o|
+--2-2--+`,
  String.raw`
name Kaleidoscope
tip Trace each lane before you spend a turn on a flip.
turns 20
stars 2 7
+-2---2-+
|o..^..o|
|.......|
1../.\..1
|<..o..>|
1..\./..1
|.......|
|o..v..o|
+-2---2-+`,
];
