import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readPhotoHeader } from '../../../src/platform/photo-header.ts';
import { AVIF, GIF, HEIC, png, withExif } from '../../support/photo-files.ts';

const hex = (digits) => Buffer.from(digits.replaceAll(' ', ''), 'hex');
const read = (buffer) => readPhotoHeader(new Uint8Array(buffer).buffer);
const webp = (chunk, body) =>
  Buffer.concat([Buffer.from(`RIFF\0\0\0\0WEBP${chunk}\0\0\0\0`), hex(body)]);

/** A Huffman table, whose marker lies among those of frames, and then a frame of 12,000 by 11,000. */
const jpeg = (frame) => hex(`ffd8 ffc4 0004 0000 ff ff${frame} 0011 08 2af8 2ee0 03`);
const VAST = 12_000 * 11_000;

const CASES = [
  ['baseline JPEG', jpeg('c0'), 'jpeg', VAST],
  ['progressive JPEG with metadata', withExif(jpeg('c2'), 'A note'), 'jpeg', VAST],
  ['PNG', png(300, 200), 'png', 60_000],
  ['GIF', GIF, 'gif', 64 * 48],
  ['lossy WebP', webp('VP8 ', '000000 9d012a e02e f82a'), 'webp', VAST],
  ['lossless WebP', webp('VP8L', '2f dfeebd0a'), 'webp', VAST],
  ['extended WebP', webp('VP8X', '10000000 df2e00 f72a00'), 'webp', VAST],
  ['AVIF', AVIF, 'avif', 64 * 48],
  ['HEIC, whose one tile is padded', HEIC, 'heic', 64 * 64],
];

test.each(CASES)('the size of a %s is read from its header', (_, buffer, format, pixels) => {
  expect(read(buffer)).toEqual({ format, pixels });
});

test.each(['', 'Milk, eggs', '<svg/>', '\0\0\0\x18ftypmp42\0\0\0\0mp42isom'])(
  '%j is no picture',
  (text) => expect(read(Buffer.from(text))).toBeUndefined(),
);

test('a header that is cut short or has a wrong byte never throws', () => {
  const buffers = fc.constantFrom(...CASES.map(([, buffer]) => buffer));
  fc.assert(
    fc.property(buffers, fc.nat(500), fc.nat(500), fc.nat(255), (buffer, length, at, byte) => {
      const spoilt = Buffer.from(buffer);
      spoilt[at % spoilt.length] = byte;
      expect(() => read(spoilt.subarray(0, length))).not.toThrow();
    }),
    { numRuns: 2000, seed: 1 },
  );
});
