import { msg } from '@lit/localize';
import { UNDO, type Action } from '../../app/actions.ts';
import type { Notice } from '../../app/app-view.ts';
import type { Feature } from '../../app/feature.ts';
import { isInPlay } from '../../app/state.ts';
import { canCashOut, type Game } from '../../engine/game.ts';
import { CASH_OUT, NEW_GAME, RESTART } from '../new-game/index.ts';
import { keepOutlook } from './outlook.ts';

export const HINT: Action = {
  label: () => msg('Hint'),
  icon: 'M10 21h4M9 17h6c0-3 3-4 3-8A6 6 0 0 0 6 9c0 4 3 5 3 8z',
  keys: ['h'],
  place: ['bar', 40],
  isEnabled: isInPlay,
  run: async (services, game) => (await import('./hint.ts')).hinterOf(services)(game),
};

export const VERDICT: Action = {
  label: () => msg('Can this still be won?'),
  place: ['game-menu', 10],
  isEnabled: isInPlay,
  run: async (services, game) => (await import('./verdict.ts')).tellVerdict(services, game),
};

export const REWIND: Action = {
  label: () => msg('Rewind'),
  isEnabled: isInPlay,
  run: async (services, game) => (await import('./verdict.ts')).rewind(services, game),
};

const noMovesLeft = (): string => msg('No useful moves left.');
const STUCK: Notice = { text: noMovesLeft, buttons: [UNDO, REWIND, RESTART, NEW_GAME] };
const STUCK_IN_VEGAS: Notice = { text: noMovesLeft, buttons: [UNDO, REWIND, CASH_OUT] };

export const stuckNotice = (game: Game): Notice => (canCashOut(game) ? STUCK_IN_VEGAS : STUCK);

export const hints: Feature = {
  actions: [HINT, VERDICT],
  start: (services) => keepOutlook(services, stuckNotice),
};
