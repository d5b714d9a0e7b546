// Builds the parts and connects them.
import { msg } from '@lit/localize';
import { dealFromTable } from './controller/dealing.ts';
import { appearance } from './controller/effects/appearance.ts';
import { clock, now } from './controller/effects/clock.ts';
import { Saver } from './controller/effects/saver.ts';
import { saving } from './controller/effects/saving.ts';
import { GameController } from './controller/game-controller.ts';
import { firstState } from './controller/state.ts';
import { KlondikeApp } from './elements/klondike-app.ts';
import { afterPaint } from './elements/on-demand.ts';
import type { Notice } from './elements/view.ts';
import { keepInstallOffer } from './platform/install.ts';
import { DEFAULT_SETTINGS } from './settings/settings.ts';
import { useLanguage } from './text/locale.ts';

const notDownloaded = (): string =>
  msg('Part of the game has not been downloaded yet. Go online, and open it again.');

/** A quiet line on the very first visit, which goes with the first move. */
const WELCOME: Notice = {
  text: () => msg('New to Klondike?'),
  buttons: [{ action: 'guide', label: () => msg('Learn to play') }],
};

async function start(): Promise<void> {
  const root = document.body;
  const saver = new Saver();
  const { games, slot, settings = DEFAULT_SETTINGS } = await saver.load();
  // A new player's first deal is an easy one.
  const difficulty = settings.difficulty === 'any' ? 'easy' : settings.difficulty;
  const game =
    games[slot] ?? Object.values(games).at(0) ?? dealFromTable({ ...settings, difficulty });
  const state = firstState(game, {
    games,
    settings,
    isHidden: document.hidden,
    today: now().today,
  });

  const app = new KlondikeApp();
  const controller = new GameController(state, { screen: app, now, afterPaint });
  if (saver.isEmpty && !location.hash) controller.send({ type: 'notify', notice: WELCOME });
  controller.listenTo(root);
  controller.start([appearance(app, controller), clock(controller), saving(controller, saver)]);
  addEventListener('vite:preloadError', () =>
    controller.send({ type: 'notify', notice: { text: notDownloaded } }),
  );
  const loadFeatures = controller.startLater(async () => {
    const { startFeatures } = await import('./controller/features/registry.ts');
    return () => startFeatures({ controller, root, app, saver });
  });

  await Promise.allSettled([useLanguage(settings.language), location.hash && loadFeatures()]);
  root.prepend(app);
  afterPaint(() => void loadFeatures());
}

keepInstallOffer();
void start();
