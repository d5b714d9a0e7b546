// Files to offer as photos. Every picture is red on its left half and blue on its right.
import { crc32, deflateSync } from 'node:zlib';

export const file = (name, buffer) => ({ name, mimeType: 'application/octet-stream', buffer });

function word(value) {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32BE(value);
  return bytes;
}

/** A PNG of one bit a pixel, which is quick to make at any size. */
export function png(width, height, { redIsClear = false } = {}) {
  const chunk = (name, data) => {
    const body = Buffer.concat([Buffer.from(name), Buffer.from(data)]);
    return Buffer.concat([word(data.length), body, word(crc32(body))]);
  };
  const row = Buffer.alloc(1 + Math.ceil(width / 8));
  row.fill(0xff, 1 + Math.ceil(width / 16));
  return Buffer.concat([
    Buffer.from('89504e470d0a1a0a', 'hex'),
    chunk('IHDR', [...word(width), ...word(height), 1, 3, 0, 0, 0]),
    chunk('PLTE', [255, 0, 0, 0, 0, 255]),
    chunk('tRNS', [redIsClear ? 0 : 255]),
    chunk('IDAT', deflateSync(Buffer.alloc(row.length * height, row), { level: 1 })),
    chunk('IEND', []),
  ]);
}

/** A picture of 64 by 48 from the browser's own encoder. */
export async function encoded(page, type, [left, right] = ['red', 'blue']) {
  const url = await page.evaluate(
    ([type, left, right]) => {
      const canvas = Object.assign(document.createElement('canvas'), { width: 64, height: 48 });
      const pen = canvas.getContext('2d');
      [left, right].forEach((colour, half) => {
        pen.fillStyle = colour;
        pen.fillRect(half * 32, 0, 32, 48);
      });
      return canvas.toDataURL(type);
    },
    [type, left, right],
  );
  return Buffer.from(url.split(',')[1], 'base64');
}

/** Adds what a phone held upright adds: an order to turn a quarter clockwise, and private words. */
export function withExif(jpeg, description) {
  const text = Buffer.from(`${description}\0`);
  const hex = (digits) => Buffer.from(digits.replaceAll(' ', ''), 'hex');
  const exif = Buffer.concat([
    Buffer.from('Exif\0\0MM'),
    hex('002a 00000008 0002'),
    ...[hex('010e 0002'), word(text.length), word(38)],
    hex('0112 0003 00000001 00060000 00000000'),
    text,
  ]);
  const marker = word(0xffe10000 + exif.length + 2);
  return Buffer.concat([jpeg.subarray(0, 2), marker, exif, jpeg.subarray(2)]);
}

// Chromium writes none of these three. They are 64 by 48, from ImageMagick and libheif's heif-enc.
export const GIF = Buffer.from(
  'R0lGODlhQAAwAPAAAP8AAAAA/yH5BAAAAAAALAAAAABAADAAAAKEhI+pi+EPo5yQ2Zuo3hF7y4XaR2biWZUqygbq2p5vGcvzV4s3nnO71/P9LsHNkFikHEHJyZLRdD4VUcmUWk1dD1ntFtB9fLlh1xhcPqPD6rJ57G6nz3H6HH7/1vFse5/fJfenl7e1RzhoWHh1qJjIuDjVCPkoGfk0aVmJebmUybnpWVYAADs=',
  'base64',
);
export const AVIF = Buffer.from(
  'AAAAHGZ0eXBhdmlmAAAAAGF2aWZtaWYxbWlhZgAAAOptZXRhAAAAAAAAACFoZGxyAAAAAAAAAABwaWN0AAAAAAAAAAAAAAAAAAAAAA5waXRtAAAAAAABAAAAImlsb2MAAAAAREAAAQABAAAAAAEOAAEAAAAAAAAALQAAACNpaW5mAAAAAAABAAAAFWluZmUCAAAAAAEAAGF2MDEAAAAAamlwcnAAAABLaXBjbwAAABNjb2xybmNseAACAAIABoAAAAAMYXYxQ4EADAAAAAAUaXNwZQAAAAAAAABAAAAAMAAAABBwaXhpAAAAAAMICAgAAAAXaXBtYQAAAAAAAAABAAEEgYIDhAAAADVtZGF0EgAKCRgVf72CBAQNCDIeGYAQQQQEALTbes9xmtE4Q9SIJ8budyNE0/83b1OA',
  'base64',
);
export const HEIC = Buffer.from(
  'AAAAHGZ0eXBoZWljAAAAAG1pZjFoZWljbWlhZgAAAa1tZXRhAAAAAAAAACFoZGxyAAAAAAAAAABwaWN0AAAAAAAAAAAAAAAAAAAAAA5waXRtAAAAAAACAAAAEGlkYXQAAAAAAEAAMAAAADhpbG9jAQAAAERAAAIAAQAAAAAAAAHRAAEAAAAAAAAAQwACAAEAAAAAAAAAAQAAAAAAAAAIAAAAOGlpbmYAAAAAAAIAAAAVaW5mZQIAAAEAAQAAaHZjMQAAAAAVaW5mZQIAAAAAAgAAZ3JpZAAAAADYaXBycAAAALZpcGNvAAAAdmh2Y0MBA3AAAAAAAAAAAAAe8AD8/fj4AAAPAyAAAQAYQAEMAf//A3AAAAMAkAAAAwAAAwAeugJAIQABACpCAQEDcAAAAwCQAAADAAADAB6gIIEFlurkprm4EBAwIAAAAwAgAAADACEiAAEABkQBwXPAiQAAABRpc3BlAAAAAAAAAEAAAABAAAAAFGlzcGUAAAAAAAAAQAAAADAAAAAQcGl4aQAAAAADCAgIAAAAGmlwbWEAAAAAAAAAAgABAoECAAICA4QAAAAaaXJlZgAAAAAAAAAOZGltZwACAAEAAQAAAEttZGF0AAAAPygBr1jm9Oq//+c7v/8qPSH2JRfX/+Kr1X9RO0/8YSVJLUGhOEOoU1kV9AH/X9IQtIF+6STPHCOH8N3q7MGiFA==',
  'base64',
);

/** The same AVIF, with a box of the 64-bit kind before its `meta` box. */
export function avifWithLongBox() {
  const box = Buffer.concat([word(1), Buffer.from('free'), word(0), word(16)]);
  const avif = Buffer.concat([AVIF.subarray(0, 28), box, AVIF.subarray(28)]);
  // The `iloc` box says where in the file the picture's data lies, which has now moved.
  const place = avif.indexOf('iloc') + 16;
  avif.writeUInt32BE(avif.readUInt32BE(place) + box.length, place);
  return avif;
}
