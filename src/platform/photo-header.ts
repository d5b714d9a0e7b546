interface PhotoHeader {
  readonly format: 'jpeg' | 'png' | 'gif' | 'webp' | 'avif' | 'heic';
  /** The number of pixels, or `undefined` if the header is cut short or does not say. */
  readonly pixels?: number;
}

const text = (view: DataView, at: number, length: number): string =>
  String.fromCharCode(...new Uint8Array(view.buffer.slice(at, at + length)));

function jpegPixels(view: DataView): number | undefined {
  for (let at = 2; ;) {
    const marker = view.getUint8(at + 1);
    // Decoders pass over padding and stray bytes between segments.
    if (view.getUint8(at) !== 0xff || marker === 0xff || marker === 0) at++;
    else if (marker === 0xda) return undefined;
    else if (marker >> 4 === 0xc && ![0xc4, 0xc8, 0xcc].includes(marker)) {
      return view.getUint16(at + 5) * view.getUint16(at + 7);
    } else at += 2 + view.getUint16(at + 2);
  }
}

function webpPixels(view: DataView): number {
  const bits = (at: number, skip: number, count: number): number =>
    (view.getUint32(at, true) >>> skip) % 2 ** count;
  switch (text(view, 12, 4)) {
    case 'VP8X':
      return (bits(24, 0, 24) + 1) * (bits(26, 8, 24) + 1);
    case 'VP8L':
      return (bits(21, 0, 14) + 1) * (bits(21, 14, 14) + 1);
    default:
      return bits(26, 0, 14) * bits(26, 16, 14);
  }
}

/** The boxes on the way to a picture's size, with the bytes that come before their children. */
const PARENT_BOXES = new Map([
  ['meta', 12],
  ['iprp', 8],
  ['ipco', 8],
]);

/** AVIF and HEIC give a size for each thumbnail and tile too, so the largest is the picture's. */
function boxPixels(view: DataView, start = 0, end = view.byteLength): number | undefined {
  let largest = 0;
  for (let at = start, size = 8; size >= 8 && at + 8 <= end; at += size) {
    size = view.getUint32(at);
    const name = text(view, at + 4, 4);
    const skip = PARENT_BOXES.get(name);
    if (skip) return boxPixels(view, at + skip, at + size);
    if (name === 'ispe') {
      largest = Math.max(largest, view.getUint32(at + 12) * view.getUint32(at + 16));
    }
  }
  return largest || undefined;
}

const FORMATS: [PhotoHeader['format'], RegExp, (view: DataView) => number | undefined][] = [
  ['jpeg', /^\xff\xd8\xff/, jpegPixels],
  ['png', /^\x89PNG/, (view) => view.getUint32(16) * view.getUint32(20)],
  ['gif', /^GIF8[79]a/, (view) => view.getUint16(6, true) * view.getUint16(8, true)],
  ['webp', /^RIFF.{4}WEBP/s, webpPixels],
  ['avif', /^.{4}ftyp.*avi[fs]/s, boxPixels],
  ['heic', /^.{4}ftyp.*(hei[cxms]|hev[cx]|mif1)/s, boxPixels],
];

/** What a file's own bytes say that it is, whatever its name. Nothing is decoded. */
export function readPhotoHeader(bytes: ArrayBuffer): PhotoHeader | undefined {
  const view = new DataView(bytes);
  const start = text(view, 0, 40);
  const known = FORMATS.find(([, signature]) => signature.test(start));
  if (!known) return undefined;
  const [format, , countPixels] = known;
  try {
    return { format, pixels: countPixels(view) };
  } catch {
    // The reading ran off the end of the file.
    return { format };
  }
}
