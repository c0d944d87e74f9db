// Shields: each stops every flight until a tile comes in by its open side.
export const SHIELDS = [
  `
name Open side
tip A shield breaks for a tile that flies its way.
teach c3
turns 15
stars 1 7
+-111--+
|r^^^ld|
|ulrdul|
|duludu|
|ldllrr|
|rurlu>|
|ulrulr|
+------+`,
  `
name Lids
tip Break the shield first, then light its lamp.
turns 14
stars 5 8
+-----+
|.....|
|.....|
|.....|
|.....|
|.....|
|.....|
|.vvv.|
+-232-+`,
  `
name Sentries
tip One column can break two guards on the same side.
turns 15
stars 3 6
+--2--+
|.....|
1<....|
|....>2
2<....|
|....>1
|.....|
|.....|
+--2--+`,
  `
name Back to back
tip Each of these opens to its own half of the board.
turns 12
stars 3 5
+-2222-+
|......|
|......|
|......|
|.v^v^.|
|......|
|......|
|......|
|......|
+-1111-+`,
  `
name Awning
tip Match above the shields to get past them.
turns 16
stars 7 10
+--111--+
|.......|
|.......|
|.......|
1..^^^..1
1.......1
1.......1
|.......|
+--222--+`,
  `
name Onion
tip A match breaks only the first shield in a lane.
turns 13
stars 4 7
+--22--+
|.^^^^.|
|..^^..|
1......1
1......1
|......|
|......|
|......|
+------+`,
  `
name Whirlpool
tip Each shield here opens a different way.
turns 14
stars 4 6
+--2---+
|o....o|
|..^...|
|....>.2
2.<....|
|...v..|
|o....o|
+---2--+`,
  `
name Strongbox
tip Break the lid, or send a volley in from below.
turns 12
stars 3 6
+-------+
|.......|
|.......|
|.......|
|..vvv..|
|..###..|
|.......|
|.......|
|.......|
+-2-3-2-+`,
  `
name Harbour wall
tip One column that points right can break three.
turns 17
stars 6 10
+------+
|oo....|
|.....>1
1.....>2
1.....>2
|.....>1
|......|
|oo....|
+------+`,
  `
name Arrowhead
tip A row below can break shields at any height.
turns 12
stars 3 6
+-11211-+
|ooo^ooo|
|oo^.^oo|
|o^...^o|
|.......|
2.......2
2.......2
|.......|
|.......|
+-------+`,
  `
name Drawbridge
tip Fire across the moat to reach the shields.
turns 14
stars 3 7
+-2222-+
|o^^^^o|
|oooooo|
|......|
|......|
|......|
|......|
|......|
+------+`,
  `
name Back door
tip These open upward, so match in the top rows.
turns 18
stars 6 11
+------+
|......|
|......|
|......|
1.vvvv.1
2......2
1......1
|o....o|
+------+`,
  `
name Jaws
tip A broken shield becomes room for another tile.
turns 12
stars 3 6
+-1-1-1-+
|o^.^.^o|
|.......|
|.......|
|.......|
|.......|
|.......|
|o.v.v.o|
+--2-2--+`,
  `
name Domino
tip One shield can block the lane to another.
turns 15
stars 3 7
+--22--+
|o.^^.o|
|......|
|...>..2
2..<...|
|......|
|......|
|..vv..|
|o....o|
+--11--+`,
  `
name Fortress
tip Open all four walls early, while matches are many.
turns 12
stars 2 4
+--111--+
|oo^^^oo|
|o.....o|
|<.....>|
1<..o..>1
|<.....>|
|o.....o|
|oovvvoo|
+-------+`,
];
