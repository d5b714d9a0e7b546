import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { preparePhoto } from '../../../src/features/themes/photo.ts';
import { AVIF, avifWithLongBox, GIF, HEIC, png, withExif } from '../../support/photo-files.ts';

const hex = (digits) => Buffer.from(digits.replaceAll(' ', ''), 'hex');
function webp(chunk, body) {
  const file = Buffer.concat([Buffer.from(`RIFF....WEBP${chunk}....`), hex(body), Buffer.alloc(5)]);
  file.writeUInt32LE(file.length - 8, 4);
  file.writeUInt32LE(hex(body).length, 16);
  return file;
}

/** A Huffman table, whose marker lies among those of frames, and then a frame of 12,000 by 11,000. */
const jpeg = (frame) => hex(`ffd8 ffc4 0004 0000 ff ff${frame} 0011 08 2af8 2ee0 03`);

/** What becomes of a file: the type as which it goes to the decoder, or why it never gets there. */
async function fateOf(buffer) {
  let decodedAs;
  vi.stubGlobal('createImageBitmap', async ({ type }) => void (decodedAs = type));
  const outcome = await preparePhoto(new Blob([buffer]), 'green');
  return decodedAs ?? outcome.problem;
}

const CASES = [
  ['a vast baseline JPEG', jpeg('c0'), 'too-many-pixels'],
  ['a vast progressive JPEG with metadata', withExif(jpeg('c2'), 'A note'), 'too-many-pixels'],
  ['a vast lossy WebP', webp('VP8 ', '000000 9d012a e02e f82a'), 'too-many-pixels'],
  ['a vast lossless WebP', webp('VP8L', '2f dfeebd0a'), 'too-many-pixels'],
  ['a vast extended WebP', webp('VP8X', '10000000 df2e00 f72a00'), 'too-many-pixels'],
  ['a PNG', png(300, 200), 'image/png'],
  ['a GIF', GIF, 'image/gif'],
  ['an AVIF', AVIF, 'image/avif'],
  ['an AVIF with a 64-bit box', avifWithLongBox(), 'image/avif'],
  ['a HEIC', HEIC, 'image/heic'],
  ['the start of a JPEG', jpeg('c0').subarray(0, 9), 'damaged'],
  ['the start of an AVIF', AVIF.subarray(0, 60), 'damaged'],
  ['an empty file', Buffer.alloc(0), 'not-a-picture'],
  ['an SVG', Buffer.from('<svg/>'), 'not-a-picture'],
  ['a film', Buffer.from('\0\0\0\x18ftypmp42\0\0\0\0mp42isom'), 'not-a-picture'],
];

test.each(CASES)('%s is known by its header', async (_, buffer, fate) => {
  expect(await fateOf(buffer)).toBe(fate);
});

test('a header that is cut short or has a wrong byte is decoded or refused with a cause', async () => {
  const buffers = fc.constantFrom(...CASES.map(([, buffer]) => buffer));
  await fc.assert(
    fc.asyncProperty(
      buffers,
      fc.nat(500),
      fc.nat(500),
      fc.nat(255),
      async (buffer, length, at, byte) => {
        const spoilt = Buffer.from(buffer);
        spoilt[at % spoilt.length] = byte;
        expect(await fateOf(spoilt.subarray(0, length))).toMatch(
          /^(image\/\w+|damaged|not-a-picture|too-many-pixels)$/,
        );
      },
    ),
    { numRuns: 2000, seed: 1 },
  );
});
