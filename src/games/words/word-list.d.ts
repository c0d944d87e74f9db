// Made by tools/lexicon/plugin.ts.
declare module 'virtual:word-list' {
  const packed: import('./rules/lexicon/unpack.ts').PackedList;
  export default packed;
}

declare module 'virtual:optional/french-words' {
  const packed: import('./rules/lexicon/unpack.ts').PackedList;
  export default packed;
}

declare module 'virtual:optional/spanish-words' {
  const packed: import('./rules/lexicon/unpack.ts').PackedList;
  export default packed;
}
