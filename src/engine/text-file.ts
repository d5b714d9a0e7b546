/** A file's text, without its byte-order mark. Windows tools may save a file as UTF-16. */
export function decodeFile(bytes: Uint8Array): string {
  const encoding = { '255,254': 'utf-16le', '254,255': 'utf-16be' }[bytes.subarray(0, 2).join()];
  return new TextDecoder(encoding).decode(bytes);
}
