// Locks: a locked tile cannot be turned, but it still falls, matches and flies.
export const LOCKS = [
  `
name Padlock
tip A locked tile cannot turn, but it can match.
teach c2
turns 15
stars 9 12
locks 1
+-111-+
|uudru|
|dUlUd|
|ddudd|
|ldduR1
|uurlu1
|rDrDR1
+-111-+`,
  `
name Steady hand
tip Here each miss locks three tiles.
turns 10
stars 2 4
locks 3
+-232-+
|.....|
1.....1
2.....2
1.....1
|.....|
|.....|
+-----+`,
  `
name Frost
tip Some new tiles arrive locked. Build around them.
turns 15
stars 3 6
locks 1
locked 20
+-131-+
|o...o|
2.....2
|.....|
2.....2
|.....|
2.....2
|o...o|
+-131-+`,
  `
name Icebreaker
tip A volley sweeps locked tiles out of its path.
turns 12
stars 1 3
locks 2
locked 10
+-3333-+
|.LDRL.|
|.DRLD.|
3.RLDR.3
3......3
|......|
|.uluu.|
+-2222-+`,
  `
name Anchors
tip A locked pair shows which way its match will fly.
turns 13
stars 2 5
locks 1
+-----+
|.....|
3L...R3
3L...R3
2.....2
|.....|
|.DD..|
+-232-+`,
  `
name Bedrock
tip Locked tiles sink. Match them to clear the floor.
turns 13
stars 3 5
locks 2
locked 15
+--22--+
|oo..oo|
|o....o|
|......|
3......3
3......3
2......2
|RULDRU|
+-2222-+`,
  `
name Portcullis
tip Locked tiles never block a flight.
turns 11
stars 2 4
locks 2
locked 5
+-2222-+
|.^^^^.|
|LRDLRD|
|......|
2......2
2......2
|......|
|......|
+--11--+`,
  `
name Rust
tip A locked tile stays still when its gear is turned.
turns 13
stars 1 4
locks 2
locked 20
+-333--+
|o....o|
3.**...|
3.*....3
3....*.3
|...**.3
|o....o|
+--333-+`,
  String.raw`
name Safe move
tip Flipping a mirror never locks a tile.
turns 16
stars 2 5
locks 4
+-2--2-+
|......|
2./....|
|......2
2......|
|....\.2
|......|
+--22--+`,
  `
name Chequers
tip Fill the gap between two locked tiles that agree.
turns 15
stars 2 4
locks 2
+-333-+
|.....|
|.U.U.|
3.....3
3L...R3
|.....|
3L...R3
|.D.D.|
+-333-+`,
  `
name Vault
tip Break the crates before the locks pile up.
turns 13
stars 2 4
locks 2
locked 12
+-2332-+
|o....o|
|......|
3.RDLU.3
|.U##R.|
3.LRUD.3
|......|
|......|
|o....o|
+-2332-+`,
  `
name Icicles
tip A locked pair needs only one more tile below it.
turns 13
stars 3 6
locks 1
locked 10
+-------+
|D.D.D.D|
|D.D.D.D|
|.......|
|.......|
|.......|
|o.....o|
|oo...oo|
+1233321+`,
  `
name Blizzard
tip Check the next tiles. Many of them are locked.
turns 14
stars 3 6
locks 1
locked 35
+------+
|......|
|......2
|......3
|......3
|......2
|......|
+-2332-+`,
  `
name Birdcage
tip Use the locked bars to fire at the shields.
turns 12
stars 2 4
locks 3
locked 8
+--333--+
|oo...oo|
|o.....o|
2<.L.R.>2
3<.L.R.>3
|.......|
|.......|
|o.vvv.o|
+--222--+`,
  String.raw`
name Deep freeze
tip Clear locked tiles as you aim, or run out of room.
turns 11
stars 1 2
locks 3
locked 20
+-22-22-+
|o..U..o|
2.......2
2..\./..2
|L.....R|
2..***..2
2.......2
|.......|
|o..D..o|
+-22222-+`,
];
