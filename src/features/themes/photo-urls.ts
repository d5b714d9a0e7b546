import { readPhoto, type Photo } from '../../storage/photos.ts';

const urls = new Map<string, string>();

/** A photo keeps one address, so that the table and the previews share one decoded picture. */
export function urlOf({ id, type, data }: Photo): string {
  const url = urls.get(id) ?? URL.createObjectURL(new Blob([data], { type }));
  urls.set(id, url);
  return url;
}

export function releaseUrl(id: string): void {
  URL.revokeObjectURL(urls.get(id) ?? '');
  urls.delete(id);
}

/** The address of a kept photo, or `undefined` if it is gone or storage cannot be read. */
export async function photoUrl(id: string): Promise<string | undefined> {
  if (urls.has(id)) return urls.get(id);
  const photo = await readPhoto(id).catch(() => undefined);
  return photo && urlOf(photo);
}
