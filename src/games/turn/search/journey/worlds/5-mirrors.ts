export const MIRRORS = [
  String.raw`
name Trial of mirrors
turns 37
stars 21 26
+-------+
2.../...2
|.......|
|.......|
1\.....\1
|.......|
|.......|
+1-----1+`,
];
