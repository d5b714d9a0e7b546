// Builds and connects what the first move needs. later.ts does the same for all the rest.
import { appView } from './controller/app-view.ts';
import { watchAppearance } from './controller/appearance.ts';
import { Clock } from './controller/clock.ts';
import { Dealer } from './controller/dealer.ts';
import { GameController } from './controller/game-controller.ts';
import { Games } from './controller/games.ts';
import { keptSettings } from './controller/kept-settings.ts';
import { lazy } from './controller/lazy.ts';
import { Marks } from './controller/marks.ts';
import { warnOfMissingParts } from './controller/missing-parts.ts';
import { Saver } from './controller/saver.ts';
import { KlondikeApp } from './elements/klondike-app.ts';
import { keepInstallOffer } from './platform/install.ts';
import { useLanguage } from './text/locale.ts';

/** Some browsers leave storage hanging. The game then starts without it, and catches up later. */
const STORAGE_PATIENCE_MS = 2500;

async function start(): Promise<void> {
  const root = document.body;
  const saver = new Saver();
  await saver.load(STORAGE_PATIENCE_MS);

  const settings = keptSettings(root, saver);
  const dealer = new Dealer(settings);
  const clock = new Clock();
  const games = new Games(saver, clock, () => dealer.next());
  const marks = new Marks({ isHidden: document.hidden });
  const state = { games, settings, marks };
  const app = new KlondikeApp();
  const later = lazy(async () =>
    (await import('./later.ts')).connect(root, app, state, saver, dealer),
  );
  new GameController(state, later).listenTo(root);
  warnOfMissingParts(marks);

  document.addEventListener('visibilitychange', () => {
    marks.patch({ isHidden: document.visibilityState === 'hidden' });
    if (!marks.value.isHidden) void saver.refresh();
  });
  const show = (): void => void (app.view = appView(games.current, marks.value));
  games.onTable.watch(show);
  marks.watch(show);
  clock.seconds.watch((seconds) => (app.seconds = seconds));
  watchAppearance(settings, (appearance) => (app.appearance = appearance));

  await Promise.allSettled([useLanguage(settings.value.language), location.hash && later()]);
  root.prepend(app);
  requestAnimationFrame(() => setTimeout(later));
}

keepInstallOffer();
void start();
