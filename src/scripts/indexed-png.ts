import { crc32, deflateSync } from 'node:zlib';

const SIGNATURE = Buffer.from('89504e470d0a1a0a', 'hex');
/** Colours nearer than this share an entry of the palette. */
const NEAR = 14;

function word(value: number): Buffer {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32BE(value);
  return bytes;
}

function chunk(name: string, data: Buffer): Buffer {
  const body = Buffer.concat([Buffer.from(name), data]);
  return Buffer.concat([word(data.length), body, word(crc32(body))]);
}

/** A square PNG with a palette, which for flat colours is a third of the size that a browser writes. */
export function indexedPng(rgba: Uint8ClampedArray, side: number): Buffer {
  const pixels = Buffer.from(rgba);
  const colours = Array.from({ length: side * side }, (_, at) => pixels.readUInt32BE(at * 4));
  const counts = new Map<number, number>();
  for (const colour of colours) counts.set(colour, (counts.get(colour) ?? 0) + 1);

  // The commonest come first, so that the flat areas keep their exact colours.
  const palette: number[][] = [];
  const entries = new Map<number, number>();
  for (const [colour] of [...counts].sort((one, other) => other[1] - one[1])) {
    const channels = [...word(colour)];
    const near = palette.findIndex(
      (entry) => Math.hypot(...entry.map((value, at) => value - channels[at])) < NEAR,
    );
    entries.set(colour, near >= 0 ? near : palette.push(channels) - 1);
  }
  if (palette.length > 256) throw new Error(`${palette.length} colours do not fit in a palette.`);

  // Each row starts with a byte that names its filter, here none.
  const rows = colours.flatMap((colour, at) => [
    ...(at % side ? [] : [0]),
    entries.get(colour) ?? 0,
  ]);
  return Buffer.concat([
    SIGNATURE,
    chunk('IHDR', Buffer.concat([word(side), word(side), Buffer.from([8, 3, 0, 0, 0])])),
    chunk('PLTE', Buffer.from(palette.flatMap((entry) => entry.slice(0, 3)))),
    chunk('tRNS', Buffer.from(palette.map((entry) => entry[3]))),
    chunk('IDAT', deflateSync(Buffer.from(rows), { level: 9 })),
    chunk('IEND', Buffer.alloc(0)),
  ]);
}
