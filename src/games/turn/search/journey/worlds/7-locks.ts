// Locks: a locked tile cannot be turned, but it still falls, matches and flies.
export const LOCKS = [
  `
name Padlock
tip A locked tile cannot turn, but it can match.
teach c2
turns 15
stars 5 10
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
turns 12
stars 3 6
locks 3
+-2-2-2-+
|o.o.o.o|
|o.o.o.o|
|o.....o|
|o.....o|
2......o|
2......o|
|o.....o|
|oo...oo|
+-------+`,
  `
name Frost
tip Some new tiles arrive locked. Build around them.
turns 13
stars 2 5
locks 1
locked 20
+-333-+
|o...o|
|.....|
|.....|
|.....|
|o...o|
+-131-+`,
  `
name Icebreaker
tip A volley sweeps locked tiles out of its path.
turns 13
stars 3 6
locks 2
locked 10
+23--32+
|.LDRL.|
|.DRLD.|
|.RLDR.|
|......|
|......|
|.uluu.|
+------+`,
  `
name Anchors
tip A locked pair shows which way its match will fly.
turns 12
stars 2 5
locks 1
+-----+
|.....|
3L...R3
3L...R3
|.....|
|.....|
|.DD..|
+-22--+`,
  `
name Bedrock
tip Locked tiles sink. Match them to clear the floor.
turns 13
stars 3 7
locks 2
locked 15
+------+
|oo..oo|
|o....o|
|......|
|......|
|......|
1......1
|RULDRU|
+122221+`,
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
|......|
|......|
|......|
|......|
+------+`,
  `
name Rust
tip A locked tile stays still when its gear is turned.
turns 13
stars 2 5
locks 1
locked 15
+-22---+
|o....o|
2.**...|
|.*oo..|
|..oo*.|
|...**.2
|o....o|
+---22-+`,
  String.raw`
name Safe move
tip Flipping a mirror never locks a tile.
turns 20
stars 5 9
locks 3
+------+
|......|
3./....|
|......|
|......|
|....\.3
|......|
+-2--2-+`,
  `
name Chequers
tip Fill the gap between two locked tiles that agree.
turns 14
stars 2 5
locks 2
+2---2+
|.....|
|.U.U.|
|.....|
2L...R2
|.....|
2L...R2
|.D.D.|
+-2-2-+`,
  `
name Vault
tip Break the crates before the locks pile up.
turns 15
stars 2 5
locks 2
locked 12
+-2--2-+
|o....o|
|.RDLU.|
3.U##R.3
|.LRUD.|
|......|
|......|
|o....o|
+-2--2-+`,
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
turns 11
stars 1 4
locks 2
locked 8
+-------+
|oo...oo|
|o.....o|
2<.L.R.>2
2<.L.R.>2
|o.....o|
|o.vvv.o|
+--1-1--+`,
  String.raw`
name Deep freeze
tip Clear locked tiles as you aim, or run out of room.
turns 19
stars 4 7
locks 2
locked 20
+2-----2+
|...U...|
|.......|
|..\o/..|
|L.....R|
|..***..|
|o.....o|
|oo.D.oo|
+--333--+`,
];
