let hasAsked = false;

/** Asks the browser never to clear storage by itself. Firefox prompts, so once a visit is enough. */
export function askToPersist(): void {
  if (hasAsked) return;
  hasAsked = true;
  // A refusal changes nothing, and plain-HTTP addresses have no `storage`.
  navigator.storage?.persist?.().catch(() => undefined);
}

/** Whether the browser may clear storage by itself, as far as it will say. */
export const mayErase = async (): Promise<boolean> =>
  isSafariTab() || !(await navigator.storage?.persisted?.().catch(() => false));

export const isInstalled = (): boolean =>
  ('standalone' in navigator && navigator.standalone === true) ||
  matchMedia('(display-mode: standalone)').matches;

/** An iPad says that it is a Mac, but no Mac has a touch screen. Only Safari has `standalone`. */
export const isIosApp = (): boolean =>
  'standalone' in navigator &&
  isInstalled() &&
  (!navigator.userAgent.includes('Macintosh') || navigator.maxTouchPoints > 1);

/** Safari clears a tab's storage after seven days of use without a visit, whatever it was asked. */
export function isSafariTab(): boolean {
  const agent = navigator.userAgent;
  const isSafari = agent.includes('Safari/') && !/Chrome\/|Chromium\/|Android/.test(agent);
  return isSafari && !isInstalled();
}

/** An iPad says that it is a Mac, but no Mac has a touch screen. */
export const isIos = (): boolean =>
  /iPhone|iPad|iPod/.test(navigator.userAgent) ||
  (navigator.userAgent.includes('Macintosh') && navigator.maxTouchPoints > 1);
