const BRIEF_MS = 300;

/** Waits for a panel's data, so that it opens whole, but not for storage that is slow to answer. */
export const briefly = (loading: Promise<unknown>): Promise<unknown> =>
  Promise.race([loading, new Promise((resolve) => setTimeout(resolve, BRIEF_MS))]);
