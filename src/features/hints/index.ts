import { msg } from '@lit/localize';
import type { Action } from '../../app/actions.ts';
import type { Feature } from '../../app/feature.ts';
import { gameOnTable, isInPlay } from '../../app/state.ts';
import { goalOf, stepOf } from '../../engine/kinds.ts';

const journey = (): Promise<typeof import('../journey/for-sheets.ts')> =>
  import('../journey/for-sheets.ts');

export const HINT: Action = {
  label: () => msg('Hint'),
  icon: 'M10 21h4M9 17h6c0-3 3-4 3-8A6 6 0 0 0 6 9c0 4 3 5 3 8z',
  keys: ['h'],
  place: ['bar', 40],
  isEnabled: isInPlay,
  run: async (services, game) =>
    stepOf(game)
      ? (await journey()).hintAtGoal(services, game)
      : (await import('./hint.ts')).hinterOf(services)(game),
};

export const VERDICT: Action = {
  label: () => msg('Can this still be won?'),
  icon: 'M6 21V4h12l-3 4.5 3 4.5H6',
  place: ['game-menu', 10],
  isEnabled: (state) => isInPlay(state) && !goalOf(gameOnTable(state)),
  run: async (services, game) => (await import('./verdict.ts')).tellVerdict(services, game),
};

export const REWIND: Action = {
  label: () => msg('Back to my mistake'),
  isEnabled: isInPlay,
  run: async (services, game) =>
    goalOf(game)
      ? (await journey()).backToLastChance(services, game)
      : (await import('./verdict.ts')).rewind(services, game),
};

export const hints: Feature = { actions: [HINT, VERDICT], later: () => import('./outlook.ts') };
