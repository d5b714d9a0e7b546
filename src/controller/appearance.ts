import { tableColour } from '../elements/backdrop/surfaces.ts';
import type { Appearance } from '../elements/view.ts';
import { isDark, prefersDark, prefersStill } from '../platform/preferences.ts';
import type { Settings } from '../settings/settings.ts';
import type { Watched } from './watched.ts';

/** Calls `show` now, and whenever the settings, the system's preferences or the photo change. */
export function watchAppearance(
  settings: Watched<Settings>,
  show: (appearance: Appearance) => void,
): void {
  let photo: { readonly id: string; url?: string } = { id: '' };

  async function loadPhoto(id: string): Promise<void> {
    const wanted: typeof photo = (photo = { id, url: id ? photo.url : undefined });
    if (!id) return;
    wanted.url = await (await import('./photo-table.ts')).photoUrl(id);
    update();
  }

  function update(): void {
    const { appearance, reduceMotion, table, photo: id } = settings.value;
    if (id !== photo.id) void loadPhoto(id);
    const dark = isDark(appearance);
    const reducedMotion = reduceMotion === 'system' ? prefersStill.matches : reduceMotion;
    const page = document.documentElement;
    page.dataset.appearance = dark ? 'dark' : 'light';
    page.toggleAttribute('data-reduce-motion', reducedMotion);
    page.style.background = tableColour(table);
    document.querySelector('[name="theme-color"]')?.setAttribute('content', tableColour(table));
    show({ settings: settings.value, dark, reducedMotion, photoUrl: photo.url });
  }

  prefersDark.addEventListener('change', update);
  prefersStill.addEventListener('change', update);
  settings.watch(update);
}
