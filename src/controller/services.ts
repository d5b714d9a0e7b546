import type { KlondikeApp } from '../elements/klondike-app.ts';
import type { SolverClient } from '../solver/worker/client.ts';
import type { Saver } from './effects/saver.ts';
import type { GameController } from './game-controller.ts';
import type { Effect } from './happenings.ts';

/** What a feature or a panel has to work with. It changes the state only by `controller.send`. */
export interface Services {
  readonly controller: GameController;
  /** Every element's events bubble to this. */
  readonly root: HTMLElement;
  readonly app: KlondikeApp;
  readonly saver: Saver;
  readonly solver: SolverClient;
}

/** A part of the game that the first move can do without. It is started once, and gives its effect. */
export type Feature = (services: Services) => Effect;
