// Crates: only a run of four breaks them, so most stages give tiles that are a turn or two from one.
export const CRATES = [
  `
name Low flight
tip Four in a line fly low, and break crates.
teach d3
turns 15
stars 6 10
+-1111-+
|u####u|
|lurudr|
|duulud|
|ududll|
|dudlrr|
|rrur##2
+------+`,
  `
name Skewer
tip One volley breaks every crate in its lane.
turns 13
stars 6 8
+--22---+
|.......|
|.......|
2.......|
2.......|
2.......|
|rurr###3
|.......|
+-------+`,
  `
name Mind the gap
tip For a four, turn the end first and the gap last.
teach b7 d7
turns 15
stars 7 10
+------+
|......|
|......|
1......|
2......|
1......|
|.u.l..|
|lrdrdu|
|..##..|
+-1221-+`,
  `
name Cellar
tip Send a volley down, or along the floor.
turns 13
stars 4 7
+------+
|......|
|......|
1......1
1......1
1......1
|......|
|......|
|..##..|
+-2332-+`,
  `
name Plough
tip A volley sweeps its path, and brings fresh tiles.
turns 18
stars 9 12
+-----+
|.....|
|.....|
|..#..|
2.....2
2..#..2
|.....|
|.....|
|uluur|
+-121-+`,
  `
name Over the top
tip Three fly over a crate. Only four will break it.
turns 18
stars 9 12
+-2332-+
|......|
|..##..|
|......|
1......1
1......1
|......|
|......|
|......|
+------+`,
  `
name Chimney
tip One volley up the stack clears all of it.
turns 15
stars 7 10
+--232--+
|...#...|
|...#...|
|...#...|
|.......|
2.......2
|.......|
|.......|
|.......|
+--1-1--+`,
  `
name Stepping stones
tip A wide volley covers four lanes at once.
turns 14
stars 5 8
+--2-2--+
|.......|
|.......|
|..#....2
|...#...2
2....#..|
2.......|
|.......|
|.......|
+-------+`,
  `
name Keystone
tip A volley from any side can reach the middle.
turns 17
stars 8 10
+---3---+
|.......|
|.......|
1.......1
2...#...2
1.......1
|.......|
|.......|
+---3---+`,
  `
name Bookends
tip Crates in one row can fall to a single volley.
turns 18
stars 8 11
+--232--+
|.......|
|.......|
|.......|
2.#...#.2
|.......|
|.......|
|.......|
|.......|
+--232--+`,
  `
name Four posts
tip Each lane here holds two crates. Break both.
turns 17
stars 5 9
+-2---2-+
|.......|
|.......|
2..#.#..2
|.......|
2..#.#..2
|.......|
|.......|
|.......|
+-2---2-+`,
  `
name High five
tip Five in a line make the widest volley.
turns 15
stars 9 11
+-12221-+
|.#####.|
|.......|
1.......1
1.......1
1.......1
|.uuluu.|
+-------+`,
  `
name Elbow room
tip A broken crate leaves room for longer runs.
turns 18
stars 10 12
+-1221-+
|......|
|......|
|......|
1..##..1
1..##..1
|......|
|......|
|......|
+-1221-+`,
  `
name Sieve
tip Tiles fall past crates, so the gaps still fill.
turns 20
stars 9 13
+------+
|......|
|......|
1......1
1..#...1
|...#..|
|..#...|
|......|
|......|
+-2222-+`,
  `
name Warehouse
tip Take every four you see. Lamps can wait.
turns 16
stars 6 9
+-11111-+
|.......|
1.......1
1...#...1
1..###..1
1...#...1
1.......1
|.......|
|.......|
+-11111-+`,
];
