import * as v from 'valibot';
import { fail, type Outcome } from '../engine/problems.ts';
import { readVersioned, type Unreadable } from './format.ts';
import { parseSavedPhoto, type Photo } from './photos.ts';

const VERSION = 1;
/** Few enough bytes to pass as the arguments of one call. */
const CHUNK = 8192;

const EncodedSchema = v.looseObject({ data: v.string() });

/** A photo as a backup holds it: the stored record, with its bytes in base64. */
export function encodePhoto({ data, ...facts }: Photo): object {
  const bytes = new Uint8Array(data);
  let text = '';
  for (let start = 0; start < bytes.length; start += CHUNK) {
    text += String.fromCharCode(...bytes.subarray(start, start + CHUNK));
  }
  return { version: VERSION, ...facts, data: btoa(text) };
}

export function decodePhoto(value: unknown): Outcome<Photo, Unreadable> {
  const encoded = readVersioned(value, VERSION, EncodedSchema);
  if (!encoded.ok) return encoded;
  try {
    const text = atob(encoded.value.data);
    const bytes = new Uint8Array(text.length).map((_, index) => text.charCodeAt(index));
    return parseSavedPhoto({ ...encoded.value, data: bytes.buffer });
  } catch {
    return fail('damaged');
  }
}
