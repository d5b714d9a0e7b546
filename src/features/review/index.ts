import { msg } from '@lit/localize';
import type { Action } from '../../app/actions.ts';
import type { Feature, Services } from '../../app/feature.ts';
import { all } from '../../app/happenings.ts';
import { withAid, type Game } from '../../engine/game.ts';
import { isPractice } from '../../engine/kinds.ts';
import { keepFeats } from './feats.ts';
import { watchedDeals } from './store.ts';

export const REVIEW: Action = {
  label: () => msg('Review'),
  icon: 'M10.5 4a6.5 6.5 0 1 0 .01 0M15.5 15.5L20 20',
  place: ['game-menu', 30],
  run: async (services, game) => (await import('./review.ts')).openReview(services, game),
};

export const SOLUTION: Action = {
  label: () => msg('Show solution'),
  run: async (services, game) => (await import('./review.ts')).showSolution(services, game),
};

/** A win that was once watched on some cards is help for every later game on them. */
async function countEarlierWatch({ controller }: Services, game: Game): Promise<void> {
  if (!isPractice(game) && (await watchedDeals.get(String(game.start))))
    controller.send({ type: 'amend', game, change: (kept) => withAid(kept, 'watch') });
}

export const review: Feature = {
  actions: [REVIEW],
  start: (services) =>
    services.controller.subscribe((change) => {
      for (const { game } of all(change, 'other-game')) void countEarlierWatch(services, game);
      for (const { game } of all(change, 'won')) void keepFeats(services.solver, game);
    }),
};
