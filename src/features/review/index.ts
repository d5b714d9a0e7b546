import { msg } from '@lit/localize';
import type { Action } from '../../app/actions.ts';
import type { Feature } from '../../app/feature.ts';
import { gameOnShow } from '../../app/state.ts';
import { goalOf } from '../../engine/kinds.ts';

export const REVIEW: Action = {
  label: () => msg('Review'),
  icon: 'M10.5 4a6.5 6.5 0 1 0 .01 0M15.5 15.5L20 20',
  note: () => msg('See where you could have played better'),
  place: ['game-menu', 30],
  run: async (services, game) => (await import('./review.ts')).openReview(services, game),
};

export const SOLUTION: Action = {
  label: () => msg('Show solution'),
  run: async (services, game) => (await import('./solution.ts')).showSolution(services, game),
};

export const review: Feature = {
  // Review judges a game by the win, which a step with a nearer goal is not played for.
  actions: [{ ...REVIEW, isEnabled: (state) => !goalOf(gameOnShow(state)) }],
  later: () => import('./feats.ts'),
};
