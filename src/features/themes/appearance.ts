import type { Services } from '../../app/feature.ts';
import { photoUrl } from './photo-urls.ts';
import { tableColour } from '../../table/backdrop/surfaces.ts';
import { isDark, prefersDark, prefersStill } from '../../platform/preferences.ts';
import { useLanguage } from '../../text/locale.ts';
import { has } from '../../app/happenings.ts';

/** Keeps the page's look and language as the settings, the system and the photo have them. */
export function keepAppearance({ app, controller }: Services): void {
  let photo: { readonly id: string; url?: string } = { id: '' };

  async function loadPhoto(id: string): Promise<void> {
    const wanted: typeof photo = (photo = { id, url: id ? photo.url : undefined });
    if (!id) return;
    wanted.url = await photoUrl(id);
    show();
  }

  function show(): void {
    const { settings } = controller.state;
    const { reduceMotion, table, photo: id } = settings;
    if (id !== photo.id) void loadPhoto(id);
    const dark = isDark(settings.appearance);
    const reducedMotion = reduceMotion === 'system' ? prefersStill.matches : reduceMotion;
    const page = document.documentElement;
    page.style.colorScheme = page.dataset.appearance = dark ? 'dark' : 'light';
    page.toggleAttribute('data-reduce-motion', reducedMotion);
    page.toggleAttribute('data-large-print', settings.largePrint);
    page.style.background = tableColour(table);
    document.querySelector('[name="theme-color"]')?.setAttribute('content', tableColour(table));
    app.appearance = { settings, dark, reducedMotion, photoUrl: photo.url };
  }

  show();
  prefersDark.addEventListener('change', show);
  prefersStill.addEventListener('change', show);
  controller.subscribe((change) => {
    const [before, after] = [change.before.settings, change.after.settings];
    if (after !== before) show();
    if (has(change, 'photos-changed')) void loadPhoto(photo.id);
    if (after.language !== before.language) void useLanguage(after.language);
  });
}
