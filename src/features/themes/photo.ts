import { imageDimensionsFromData } from 'image-dimensions';
import { fail, succeed, type Outcome } from '../../engine/problems.ts';

export type PhotoProblem =
  'too-many-bytes' | 'too-many-pixels' | 'not-a-picture' | 'unsupported' | 'damaged' | 'unreadable';

const MOST_BYTES = 50e6;
const MOST_PIXELS = 120e6;

/** How the formats begin. A file that begins so, and yet gives no size, is a damaged picture. */
const SIGNATURE = /^(.PNG|\xff\xd8\xff|GIF8|RIFF.{4}WEBP|.{4}ftyp(avi|hei|mif))/s;

const KEPT_SIDE = 2560;
const KEPT_PIXELS = 4e6;
/** Hardly a screen is longer than this, so a panorama gives up its ends and keeps its detail. */
const KEPT_ASPECT = 2.4;

/** A small picture is seen much enlarged, and so would its flaws be. */
const qualityFor = (pixels: number): number => (pixels < 250_000 ? 1 : 0.82);

/** Drawing leaves the metadata behind. `ground` shows through where the picture is transparent. */
function redraw(picture: ImageBitmap, ground: string): Promise<Blob | null> {
  const width = Math.min(picture.width, picture.height * KEPT_ASPECT);
  const height = Math.min(picture.height, picture.width * KEPT_ASPECT);
  const [left, top] = [(picture.width - width) / 2, (picture.height - height) / 2];
  const scale = Math.min(
    1,
    KEPT_SIDE / Math.max(width, height),
    Math.sqrt(KEPT_PIXELS / (width * height)),
  );
  const canvas = document.createElement('canvas');
  canvas.width = Math.round(width * scale);
  canvas.height = Math.round(height * scale);
  const pen = canvas.getContext('2d');
  if (!pen) return Promise.resolve(null);
  pen.fillStyle = ground;
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.imageSmoothingQuality = 'high';
  pen.drawImage(picture, left, top, width, height, 0, 0, canvas.width, canvas.height);
  const quality = qualityFor(canvas.width * canvas.height);
  return new Promise((resolve) => canvas.toBlob(resolve, 'image/jpeg', quality));
}

/** Makes an upright JPEG of a size for the table. The limits are checked before any decoding. */
export async function preparePhoto(
  file: Blob,
  ground: string,
): Promise<Outcome<ArrayBuffer, PhotoProblem>> {
  if (file.size > MOST_BYTES) return fail('too-many-bytes');
  const bytes = await file.arrayBuffer().catch(() => undefined);
  if (!bytes) return fail('unreadable');
  const header = imageDimensionsFromData(new Uint8Array(bytes));
  if (!header) {
    const start = String.fromCharCode(...new Uint8Array(bytes.slice(0, 12)));
    return fail(SIGNATURE.test(start) ? 'damaged' : 'not-a-picture');
  }
  if (header.width * header.height > MOST_PIXELS) return fail('too-many-pixels');

  const typed = file.slice(0, file.size, `image/${header.type}`);
  const picture = await createImageBitmap(typed).catch(() => undefined);
  if (!picture) return fail(header.type === 'heic' ? 'unsupported' : 'damaged');
  const jpeg = await redraw(picture, ground).finally(() => picture.close());
  return jpeg ? succeed(await jpeg.arrayBuffer()) : fail('unreadable');
}
