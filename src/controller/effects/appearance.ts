import { tableColour } from '../../elements/backdrop/surfaces.ts';
import type { KlondikeApp } from '../../elements/klondike-app.ts';
import { isDark, prefersDark, prefersStill } from '../../platform/preferences.ts';
import { onChange } from '../../storage/changes.ts';
import { useLanguage } from '../../text/locale.ts';
import type { GameController } from '../game-controller.ts';
import { has, type Effect } from '../happenings.ts';

/** Keeps the page's look and language as the settings, the system and the photo have them. */
export function appearance(app: KlondikeApp, controller: GameController): Effect {
  let photo: { readonly id: string; url?: string } = { id: '' };

  async function loadPhoto(id: string): Promise<void> {
    const wanted: typeof photo = (photo = { id, url: id ? photo.url : undefined });
    if (!id) return;
    wanted.url = await (await import('./photo-urls.ts')).photoUrl(id);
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
    page.style.background = tableColour(table);
    document.querySelector('[name="theme-color"]')?.setAttribute('content', tableColour(table));
    app.appearance = { settings, dark, reducedMotion, photoUrl: photo.url };
  }

  onChange('photos', () => void loadPhoto(photo.id));
  prefersDark.addEventListener('change', show);
  prefersStill.addEventListener('change', show);
  return (change) => {
    const [before, after] = [change.before.settings, change.after.settings];
    if (after !== before || has(change, 'started')) show();
    if (after.language !== before.language) void useLanguage(after.language);
  };
}
