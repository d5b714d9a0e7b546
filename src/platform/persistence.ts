let hasAsked = false;

/** Asks the browser never to clear storage by itself. Firefox prompts, so once a visit is enough. */
export function askToPersist(): void {
  if (hasAsked) return;
  hasAsked = true;
  // A refusal changes nothing, and plain-HTTP addresses have no `storage`.
  navigator.storage?.persist?.().catch(() => undefined);
}

export const isInstalled = (): boolean =>
  ('standalone' in navigator && navigator.standalone === true) ||
  matchMedia('(display-mode: standalone)').matches;

/** Safari clears a tab's storage after seven days of use without a visit, whatever it was asked. */
export function isSafariTab(): boolean {
  const agent = navigator.userAgent;
  const isSafari = agent.includes('Safari/') && !/Chrome\/|Chromium\/|Android/.test(agent);
  return isSafari && !isInstalled();
}
