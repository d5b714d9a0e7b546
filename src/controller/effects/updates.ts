import { isUnderWay } from '../../engine/game.ts';
import { Updates, type TabUse } from '../../platform/updates.ts';
import { all, has, type Change } from '../happenings.ts';
import type { Feature } from '../services.ts';
import { gameOnTable, type State } from '../state.ts';

/** The panels that show only what is stored, so that a reload loses nothing of theirs. */
const READ_ONLY: readonly PanelName[] = [
  ...(['menu', 'statistics', 'settings', 'help', 'keys', 'install'] as const),
  ...(['daily', 'puzzles', 'challenges'] as const),
];

/** Whether the game is being played in this tab. It is not after a reload, or once it goes on in another. */
export function isPlayedHere(change: Change, wasPlayedHere: boolean): boolean {
  const isProgress = all(change, 'changed').some(({ isProgress }) => isProgress);
  if (isProgress || has(change, 'lifted', 'requested', 'switched')) return true;
  return wasPlayedHere && !has(change, 'moved');
}

export function useOf(state: State, playedHere: boolean): TabUse {
  const { mode, sheet } = state;
  if (mode.kind !== 'playing' || (playedHere && isUnderWay(gameOnTable(state)))) return 'busy';
  if (!sheet) return 'idle';
  const isReadOnly =
    sheet.kind === 'panel' && sheet.trail.every(({ panel }) => READ_ONLY.includes(panel));
  return isReadOnly ? 'reading' : 'busy';
}

/** Lets a new version in when no play is in progress, and everything is saved. */
export const updates: Feature = ({ controller, saver }) => {
  if (import.meta.env.DEV) return () => undefined;
  const isUnsaved = (): boolean => saver.trouble === 'failed';
  const worker = new Updates(() => {
    controller.tellEffects();
    void saver.settled.then(() => isUnsaved() || location.reload());
  });
  let playedHere = false;
  // A link leaves the address at once, so a reload would lose it until it has opened.
  let isLinkOpening = location.hash !== '';
  const use = (): TabUse =>
    isLinkOpening || isUnsaved() ? 'busy' : useOf(controller.state, playedHere);
  let decided: TabUse | undefined;
  const decide = (): void => worker.setUse((decided = use()));
  decide();
  return (change) => {
    playedHere = isPlayedHere(change, playedHere);
    if (has(change, 'moved', 'answered')) isLinkOpening = false;
    // Decided a moment later, so that the gap between two sheets is not taken for rest.
    if (use() !== decided) setTimeout(decide);
  };
};
