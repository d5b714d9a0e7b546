import { msg } from '@lit/localize';
import { panelAction } from '../../app/actions.ts';
import type { Feature } from '../../app/feature.ts';
import { gameOnShow, type State } from '../../app/state.ts';
import { hasEnded } from '../../engine/game.ts';

/** A challenge that is being watched is not the player's own result. */
const hasResult = (state: State): boolean =>
  hasEnded(gameOnShow(state)) && !!gameOnShow(state).startedOn;

export const RESULT = panelAction(
  { label: () => msg('See result'), icon: 'M6 21V4h12l-3 4.5 3 4.5H6' },
  () => import('./result-sheet.ts'),
);

export const result: Feature = {
  actions: [{ ...RESULT, place: ['game-menu', 20], isEnabled: hasResult }],
  later: () => import('./offering.ts'),
};
