/** Made by tools/lexicon/plugin.ts. */
declare module 'virtual:word-list' {
  const packed: { size: number; length: number; steps: string; heads: string; tails: string };
  export default packed;
}
