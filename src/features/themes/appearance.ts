import type { Services } from '../../app/feature.ts';
import { photoUrl } from './photo-urls.ts';
import { briefly } from '../../app/panel.ts';
import type { Settings } from '../../settings/settings.ts';
import { BACKS, loadBack } from '../../table/cards/backs.ts';
import { tableColour, UNDER_PHOTO } from '../../table/backdrop/surfaces.ts';
import { isDark, prefersDark, prefersStill } from '../../platform/preferences.ts';
import { useLanguage } from '../../text/locale.ts';
import { has } from '../../app/happenings.ts';

/** The colour of the page behind the table. */
export const groundOf = ({ table, photo }: Settings): string =>
  photo ? UNDER_PHOTO : tableColour(table);

/**
 * Keeps the page's look and language as the settings, the system and the photo have them. The first
 * paint waits a moment for a photo or an earned back, so that no other shows first.
 */
export function keepAppearance({ app, controller }: Services): Promise<unknown> {
  const loading: Promise<unknown>[] = [];
  let photo: { readonly id: string; url?: string } = { id: '' };

  async function loadPhoto(id: string): Promise<void> {
    const wanted: typeof photo = (photo = { id, url: id ? photo.url : undefined });
    if (!id) return;
    wanted.url = await photoUrl(id);
    show();
  }

  function show(): void {
    const { settings } = controller.state;
    const { reduceMotion, back, photo: id } = settings;
    if (id !== photo.id) loading[0] = loadPhoto(id);
    if (!BACKS[back]) loading[1] = loadBack(back).then(show, () => undefined);
    const dark = isDark(settings.appearance);
    const reducedMotion = reduceMotion === 'system' ? prefersStill.matches : reduceMotion;
    const page = document.documentElement;
    page.style.colorScheme = page.dataset.appearance = dark ? 'dark' : 'light';
    page.toggleAttribute('data-reduce-motion', reducedMotion);
    page.toggleAttribute('data-large-print', settings.largePrint);
    page.style.background = groundOf(settings);
    document.querySelector('[name="theme-color"]')?.setAttribute('content', groundOf(settings));
    const drawable = BACKS[back] ? settings : { ...settings, back: 'midnight' as const };
    app.appearance = { settings: drawable, dark, reducedMotion, photoUrl: photo.url };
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
  return briefly(Promise.all(loading));
}
