import type { Settings } from '../settings/settings.ts';

/** The events that the whole app listens to. An element declares those that only its panel needs. */
declare global {
  interface HTMLElementEventMap {
    'close-panel': CustomEvent<null>;
    /** The open panel's `heading` now gives other words. */
    'heading-change': CustomEvent<null>;
    'settings-change': CustomEvent<Partial<Settings>>;
    /** Has screen readers say something, from whichever live region is not inert. */
    announce: CustomEvent<{ text: string }>;
  }
}

type DetailOf<Name extends keyof HTMLElementEventMap> =
  HTMLElementEventMap[Name] extends CustomEvent<infer Detail> ? Detail : never;

/** Sends a typed event that bubbles out of shadow roots. */
export function emit<Name extends keyof HTMLElementEventMap>(
  from: EventTarget,
  name: Name,
  detail: DetailOf<Name>,
): void {
  from.dispatchEvent(new CustomEvent(name, { detail, bubbles: true, composed: true }));
}

export function listen<Name extends keyof HTMLElementEventMap>(
  root: HTMLElement,
  name: Name,
  handle: (detail: DetailOf<Name>) => unknown,
): void {
  root.addEventListener(name, (event) => handle((event as CustomEvent<DetailOf<Name>>).detail));
}
