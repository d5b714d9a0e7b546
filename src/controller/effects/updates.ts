import { isUnderWay } from '../../engine/game.ts';
import { Updates } from '../../platform/updates.ts';
import type { Feature } from '../services.ts';
import { gameOnTable } from '../state.ts';

/** Lets a new version in between games, once everything is saved. */
export const updates: Feature = ({ controller, saver }) => {
  // A plain-HTTP address has no service worker. The game plays, but not offline.
  if (!('serviceWorker' in navigator) || import.meta.env.DEV) return () => undefined;
  const worker = new Updates(() => {
    controller.tellEffects();
    void saver.settled.then(() => location.reload());
  });
  const decide = (): void => {
    const { state } = controller;
    const isBusy = isUnderWay(gameOnTable(state)) || state.mode.kind !== 'playing' || !!state.sheet;
    worker.setBusy(isBusy || saver.trouble === 'failed');
  };
  decide();
  // Decided a moment later, so that the gap between two sheets is not taken for rest.
  return () => void setTimeout(decide);
};
