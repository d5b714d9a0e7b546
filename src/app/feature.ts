import type { Game } from '../engine/game.ts';
import type { SolverClient } from '../solver/worker/client.ts';
import type { Saver } from '../storage/saver.ts';
import type { Action } from './actions.ts';
import type { GameController } from './game-controller.ts';
import type { KlondikeApp } from './shell/klondike-app.ts';

/** What a feature has to work with. It changes the state only by `controller.send`. */
export interface Services {
  readonly controller: GameController;
  /** Every element's events bubble to this. */
  readonly root: HTMLElement;
  readonly app: KlondikeApp;
  readonly saver: Saver;
  readonly solver: SolverClient;
}

/** What a folder of src/features gives the app, from its `index.ts`. */
export interface Feature {
  /** Its rows of the table of actions. */
  readonly actions?: readonly Action[];
  /** What the top strip calls a game of this feature's kind. */
  readonly nameGame?: (game: Pick<Game, 'kind'>) => string | undefined;
  /**
   * Runs before the first paint, which waits for a promise that it gives. So it only subscribes,
   * and leaves its work until it hears `started`.
   */
  readonly start?: (services: Services) => unknown;
  /** Imports a part that the first move can do without. It is started once the table is painted. */
  readonly later?: () => Promise<{ readonly start: (services: Services) => void }>;
}

/** Gives the one thing that `make` makes for each app, so that an action and an effect can share it. */
export function onePerApp<Thing>(
  make: (services: Services) => Thing,
): (services: Services) => Thing {
  const made = new WeakMap<GameController, Thing>();
  return (services) => {
    if (!made.has(services.controller)) made.set(services.controller, make(services));
    return made.get(services.controller) as Thing;
  };
}
