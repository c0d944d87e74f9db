// Word list files for tests and benchmarks.

/** Text in an encoding of one byte a character. */
export function encodeAs(text, encoding) {
  const characters = new TextDecoder(encoding).decode(
    Uint8Array.from({ length: 256 }, (_, byte) => byte),
    { stream: true },
  );
  return Uint8Array.from(text, (character) => characters.indexOf(character));
}

const PREFIXES = ['', 'nie', 'po', 'prze', 'wy', 'za', 'roz', 'od', 'przy', 'do'];
const ONSETS = 'b c ch cz d dź f g h j k l ł m n p r rz s sz ś t w z ż st kr pł gr'.split(' ');
const VOWELS = [...'aąeęioóuy'];
const ENDINGS =
  `a ach ami om ów em ie y ą ę owi ego emu ej ych ymi ym ać ał ała ało ali ały ałem ałam ałeś ałaś
  aliśmy aliście ałby ałaby ając ająca ające ający ana ane any anie aniem aniu ań amy acie ają asz aj ajmy`.split(
    /\s+/,
  );

/** A file of made-up words, which share their stems and endings as Polish ones do. It has about 14 bytes a word. */
export function polishLikeList(count) {
  let state = 17;
  function pick(items) {
    state = (state * 48271) % 2147483647;
    return items[state % items.length];
  }
  const stems = new Set();
  const pieces = [];
  for (let left = count; left > 0; ) {
    const stem = pick(PREFIXES) + pick(ONSETS) + pick(VOWELS) + pick(ONSETS) + pick(VOWELS) + pick(ONSETS);
    if (stems.has(stem)) continue;
    stems.add(stem);
    const words = ENDINGS.map((ending) => stem + ending).filter(
      (word) => word.length <= 15 && pick([1, 1, 1, 0]),
    );
    pieces.push(
      Buffer.from(
        words
          .slice(0, left)
          .map((word) => `${word}\r\n`)
          .join(''),
      ),
    );
    left -= words.length;
  }
  return Buffer.concat(pieces);
}
