// Bits written as the characters 0-9 and a-v, five to each, with a checksum at the end. Short
// links are made of this, so none of it may change. docs/formats.md describes it.
import { ReadError } from './read-error.ts';

const CHARACTER_BITS = 5;
const RADIX = 2 ** CHARACTER_BITS;
const CHECK_LENGTH = 4;
/** The largest prime that four characters can hold. */
const CHECK_PRIME = 1_048_573;
const GROUP_BITS = 4;
const MOST_GROUPS = 8;

const checksum = (text: string): string =>
  [...text]
    .reduce((sum, character) => (sum * RADIX + parseInt(character, RADIX)) % CHECK_PRIME, 1)
    .toString(RADIX)
    .padStart(CHECK_LENGTH, '0');

export class BitWriter {
  private bits = '';

  flag(value: boolean): void {
    this.bits += value ? '1' : '0';
  }

  fixed(value: number, width: number): void {
    this.bits += value.toString(2).padStart(width, '0');
  }

  /** A whole number below 2³²: groups of four bits, lowest first, each followed by "more?". */
  whole(value: number): void {
    const rest = Math.floor(value / 2 ** GROUP_BITS);
    this.fixed(value % 2 ** GROUP_BITS, GROUP_BITS);
    this.flag(rest > 0);
    if (rest > 0) this.whole(rest);
  }

  finish(): string {
    const text = this.bits.replace(/.{1,5}/g, (bits) =>
      parseInt(bits.padEnd(CHARACTER_BITS, '0'), 2).toString(RADIX),
    );
    return text + checksum(text);
  }
}

/** Reads what a {@link BitWriter} wrote. It throws a {@link ReadError} if that was cut or changed. */
export class BitReader {
  private place = 0;

  constructor(private readonly text: string) {}

  flag(): boolean {
    const index = Math.floor(this.place / CHARACTER_BITS);
    this.requireLength(index + 1);
    const value = parseInt(this.text[index], RADIX);
    if (Number.isNaN(value)) throw new ReadError({ cause: 'damaged-link' });
    const shift = CHARACTER_BITS - 1 - (this.place++ % CHARACTER_BITS);
    return ((value >> shift) & 1) === 1;
  }

  fixed(width: number): number {
    let value = 0;
    for (let bit = 0; bit < width; bit++) value = value * 2 + Number(this.flag());
    return value;
  }

  whole(): number {
    let value = 0;
    for (let group = 0; group < MOST_GROUPS; group++) {
      value += this.fixed(GROUP_BITS) * 2 ** (group * GROUP_BITS);
      if (!this.flag()) return value;
    }
    throw new ReadError({ cause: 'damaged-link' });
  }

  /** Checks all that was read. Whatever follows the checksum is the rest of the message. */
  finish(): void {
    const length = Math.ceil(this.place / CHARACTER_BITS);
    this.requireLength(length + CHECK_LENGTH);
    if (!this.text.startsWith(checksum(this.text.slice(0, length)), length)) {
      throw new ReadError({ cause: 'damaged-link' });
    }
  }

  private requireLength(length: number): void {
    if (this.text.length < length) throw new ReadError({ cause: 'cut-off' });
  }
}
