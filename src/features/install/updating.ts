import { isUnderWay } from '../../engine/game.ts';
import { Updates, type TabUse } from './updates.ts';
import { all, has, type Change } from '../../app/happenings.ts';
import type { Services } from '../../app/feature.ts';
import { saveAndReload } from '../../app/reloading.ts';
import { gameOnTable, type State } from '../../app/state.ts';

/** Whether the game is being played in this tab. It is not after a reload, or once it goes on in another. */
export function isPlayedHere(change: Change, wasPlayedHere: boolean): boolean {
  const isProgress = all(change, 'changed').some(({ isProgress }) => isProgress);
  const hasActed = all(change, 'acted').some(({ action }) => !action.opensPanel);
  if (isProgress || hasActed || has(change, 'lifted', 'switched')) return true;
  return wasPlayedHere && !has(change, 'moved');
}

export function useOf(state: State, playedHere: boolean): TabUse {
  const { mode, sheet } = state;
  if (mode.kind !== 'playing' || (playedHere && isUnderWay(gameOnTable(state)))) return 'busy';
  if (!sheet) return 'idle';
  return sheet.kind === 'panel' && sheet.isReadOnly ? 'reading' : 'busy';
}

/** Lets a new version in when no play is in progress, and everything is saved. */
export function start(services: Services): void {
  const { controller, saver } = services;
  if (import.meta.env.DEV) return;
  const isUnsaved = (): boolean => saver.trouble === 'failed';
  const worker = new Updates(() => void saveAndReload(services));
  let playedHere = false;
  const use = (): TabUse => (isUnsaved() ? 'busy' : useOf(controller.state, playedHere));
  let decided: TabUse | undefined;
  const decide = (): void => worker.setUse((decided = use()));
  controller.subscribe((change) => {
    playedHere = isPlayedHere(change, playedHere);
    // Decided a moment later, so that the gap between two sheets is not taken for rest.
    if (use() !== decided) setTimeout(decide);
  });
}
