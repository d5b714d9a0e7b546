import { isUnderWay } from '../engine/game.ts';
import { Updates } from '../platform/updates.ts';
import type { Saver } from './saver.ts';
import type { State } from './state.ts';

/** Lets a new version in between games, once everything is saved. */
export function keepUpToDate({ games, marks }: State, saver: Saver): void {
  const reload = (): void => void games.saved().then(() => location.reload());

  // A plain-HTTP address has no service worker. The game plays, but not offline.
  if (!('serviceWorker' in navigator) || import.meta.env.DEV) return;
  const updates = new Updates(reload);
  const decide = (): void => {
    const { showing, hasSheet, isCelebrating } = marks.value;
    const isUnsaved = saver.trouble.value === 'failed';
    updates.setBusy(
      isUnderWay(games.current) || !!(showing || hasSheet || isCelebrating) || isUnsaved,
    );
  };
  decide();
  // Decided once all of a change is made, so that the moment between two sheets is not taken for rest.
  marks.watch(() => setTimeout(decide));
}
