import { isUnderWay } from '../../engine/game.ts';
import { Updates, type TabUse } from './updates.ts';
import { all, has, type Change } from '../../app/happenings.ts';
import type { Services } from '../../app/feature.ts';
import { gameOnTable, type State } from '../../app/state.ts';

/** Whether the game is being played in this tab. It is not after a reload, or once it goes on in another. */
export function isPlayedHere(change: Change, wasPlayedHere: boolean): boolean {
  const isProgress = all(change, 'changed').some(({ isProgress }) => isProgress);
  if (isProgress || has(change, 'lifted', 'acted', 'switched')) return true;
  return wasPlayedHere && !has(change, 'moved');
}

export function useOf(state: State, playedHere: boolean): TabUse {
  const { mode, sheet } = state;
  if (mode.kind !== 'playing' || (playedHere && isUnderWay(gameOnTable(state)))) return 'busy';
  if (!sheet) return 'idle';
  return sheet.kind === 'panel' && sheet.isReadOnly ? 'reading' : 'busy';
}

/** Lets a new version in when no play is in progress, and everything is saved. */
export function letUpdatesIn({ controller, saver }: Services): void {
  if (import.meta.env.DEV) return;
  const isUnsaved = (): boolean => saver.trouble === 'failed';
  let worker: Updates | undefined;
  function reload(): void {
    controller.tellEffects();
    void saver.settled.then(() => isUnsaved() || location.reload());
  }
  let playedHere = false;
  // A link leaves the address at once, so a reload would lose it until it has opened.
  let isLinkOpening = location.hash !== '';
  const use = (): TabUse =>
    isLinkOpening || isUnsaved() ? 'busy' : useOf(controller.state, playedHere);
  let decided: TabUse | undefined;
  const decide = (): void => (worker ??= new Updates(reload)).setUse((decided = use()));
  controller.subscribe((change) => {
    playedHere = isPlayedHere(change, playedHere);
    if (has(change, 'moved', 'answered')) isLinkOpening = false;
    // Decided a moment later, so that the gap between two sheets is not taken for rest.
    if (use() !== decided) setTimeout(decide);
  });
}
