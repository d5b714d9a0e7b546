// Whole numbers as text. A small one is one character, so gzip packs the text nearly as well as any
// code could. The characters are those from `(` to `~`, but for the backslash.
const ALPHABET = Array.from({ length: 87 }, (_, at) => String.fromCharCode(40 + at))
  .join('')
  .replace('\\', '');
/** So many characters end a number. Each of the rest is a digit that goes before one. */
const ENDINGS = 78;
const DIGITS = ALPHABET.length - ENDINGS;

const VALUES = Int8Array.from({ length: 128 }, (_, code) =>
  ALPHABET.indexOf(String.fromCharCode(code)),
);

function packOne(number: number): string {
  const unsigned = (number << 1) ^ (number >> 31);
  let text = ALPHABET[unsigned % ENDINGS];
  for (let rest = Math.floor(unsigned / ENDINGS); rest > 0; rest = Math.floor(rest / DIGITS)) {
    text = ALPHABET[ENDINGS + (rest % DIGITS)] + text;
  }
  return text;
}

export const pack = (numbers: Int16Array): string => Array.from(numbers, packOne).join('');

export function unpack(text: string): Int16Array {
  const numbers = new Int16Array(text.length);
  let count = 0;
  for (let at = 0, rest = 0; at < text.length; at++) {
    const value = VALUES[text.charCodeAt(at)];
    if (value >= ENDINGS) rest = rest * DIGITS + value - ENDINGS;
    else {
      const unsigned = rest * ENDINGS + value;
      numbers[count++] = (unsigned >> 1) ^ -(unsigned & 1);
      rest = 0;
    }
  }
  return numbers.subarray(0, count);
}
