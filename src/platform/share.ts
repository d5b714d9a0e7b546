import { makeLink, type Link } from '../engine/link.ts';

/** A full address that opens a link in this copy of the app. */
export const addressOf = (link: Link): string =>
  `${location.origin}${location.pathname}#${makeLink(link)}`;

export const hasShareSheet = (): boolean => 'share' in navigator;

/** Plain-HTTP addresses have no clipboard, and any browser may refuse it. */
export async function copyText(text: string): Promise<'copied' | 'failed'> {
  try {
    await navigator.clipboard.writeText(text);
    return 'copied';
  } catch {
    return 'failed';
  }
}

/** Opens the share sheet, or copies the address where there is none that works. */
export async function shareAddress(
  url: string,
  text: string,
): Promise<'shared' | 'cancelled' | 'copied' | 'failed'> {
  try {
    await navigator.share({ url, text });
    return 'shared';
  } catch (error) {
    const isCancelled = error instanceof DOMException && error.name === 'AbortError';
    return isCancelled ? 'cancelled' : copyText(url);
  }
}
