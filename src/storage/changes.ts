/** `saves` is the games and the settings. `records` is the results, the resets and the facts. */
export type Part = 'saves' | 'records' | 'photos';

const listeners = new EventTarget();

/** Firefox throws here when all cookies are blocked. A tab also catches up whenever it is shown. */
function openChannel(): BroadcastChannel | undefined {
  try {
    const channel = new BroadcastChannel('klondike');
    channel.onmessage = ({ data }: MessageEvent<Part>) => listeners.dispatchEvent(new Event(data));
    return channel;
  } catch {
    return undefined;
  }
}

const channel = openChannel();

export const tellOtherTabs = (part: Part): void => channel?.postMessage(part);

/** Tells this tab's listeners and those of other tabs. */
export function tellChange(part: Part): void {
  listeners.dispatchEvent(new Event(part));
  tellOtherTabs(part);
}

/** Calls `listener` after each change to a part, until `signal` aborts. */
export const onChange = (part: Part, listener: () => void, signal?: AbortSignal): void =>
  listeners.addEventListener(part, listener, { signal });
