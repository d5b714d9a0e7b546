import { SolverClient } from '../solver/worker/client.ts';
import type { Saver } from '../storage/saver.ts';
import { listen } from '../ui/events.ts';
import { afterPaint } from '../ui/on-demand.ts';
import { APP_ACTIONS, runAction } from './actions.ts';
import { keepTime, now } from './clock.ts';
import type { Feature, Services } from './feature.ts';
import { paceFinishing } from './finishing.ts';
import { GameController } from './game-controller.ts';
import { hearKeys } from './keys.ts';
import { recoverMissingParts } from './reloading.ts';
import { showSheets } from './sheets.ts';
import { KlondikeApp } from './shell/klondike-app.ts';
import type { State } from './state.ts';
import type { Offered } from './view.ts';

const offeredBy = (features: readonly Feature[]): Offered => ({
  actions: [...APP_ACTIONS, ...features.flatMap(({ actions = [] }) => actions)],
  nameGame: (game) => features.map(({ nameGame }) => nameGame?.(game)).find(Boolean),
});

/** Builds the controller and the screen, starts the features, and puts the table on the page. */
export async function startApp(
  state: State,
  saver: Saver,
  features: readonly Feature[],
): Promise<void> {
  const [root, app] = [document.body, new KlondikeApp()];
  const host = { ...offeredBy(features), screen: app, now, afterPaint };
  const controller = new GameController(state, host);
  const services: Services = { controller, root, app, saver, solver: new SolverClient() };
  app.actions = host.actions;
  controller.listenTo(root);
  listen(root, 'game-action', (action) => runAction(services, action));
  recoverMissingParts(services);
  keepTime(controller);
  paceFinishing(services);
  hearKeys(services);
  showSheets(services);
  // A feature that cannot start costs only itself.
  const starting = features.map(async ({ start }) => start?.(services));
  await Promise.all(starting.map((each) => each.catch(reportError)));
  root.prepend(app);
  afterPaint(() => {
    // The player is told of a part that could not be fetched, by `recoverMissingParts`.
    for (const { later } of features)
      void later?.().then(
        ({ start }) => start(services),
        () => undefined,
      );
  });
}
