import { isIosApp } from './persistence.ts';

/** Safari reads the address only once the player has agreed to the download. */
const ADDRESS_LIFE_MS = 120_000;

export function download(file: Blob, name: string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(file);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), ADDRESS_LIFE_MS);
}

/**
 * Hands the player a file. A download saves nothing in an installed iOS app, so there it goes to
 * the share sheet, which is `refused` if the tap that asked for it is too long ago. No browser says
 * whether a download arrives.
 */
export async function saveFile(
  file: File,
): Promise<'downloading' | 'shared' | 'cancelled' | 'refused' | 'failed'> {
  if (!isIosApp()) {
    download(file, file.name);
    return 'downloading';
  }
  try {
    await navigator.share({ files: [file] });
    return 'shared';
  } catch (error) {
    const { name } = error as Error;
    if (name === 'AbortError') return 'cancelled';
    return name === 'NotAllowedError' ? 'refused' : 'failed';
  }
}
