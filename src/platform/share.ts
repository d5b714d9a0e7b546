/** A full address that opens a link, given from after its `#`, in this copy of the app. */
export const addressOf = (link: string): string => `${location.origin}${location.pathname}#${link}`;

export const hasShareSheet = (): boolean => 'share' in navigator;

export const canShareFile = (file: File): boolean => !!navigator.canShare?.({ files: [file] });

/** Plain-HTTP addresses have no clipboard, and any browser may refuse it. */
export async function copyText(text: string): Promise<'copied' | 'failed'> {
  try {
    await navigator.clipboard.writeText(text);
    return 'copied';
  } catch {
    return 'failed';
  }
}

/** It fails where there is no share sheet too. */
export async function openShareSheet(data: ShareData): Promise<'shared' | 'cancelled' | 'failed'> {
  try {
    await navigator.share(data);
    return 'shared';
  } catch (error) {
    return error instanceof DOMException && error.name === 'AbortError' ? 'cancelled' : 'failed';
  }
}
