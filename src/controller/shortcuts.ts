import { emit } from '../elements/events.ts';
import type { Marks } from './marks.ts';

/** The keys that work wherever the focus is, outside a sheet. The table has its own. */
export function listenForShortcuts(root: HTMLElement, marks: Marks): void {
  root.addEventListener('keydown', (event) => {
    if (marks.value.hasSheet) return;
    const key = event.key.toLowerCase();
    const isCommand = (event.ctrlKey || event.metaKey) && !event.altKey;
    const isRedo = (key === 'z' && event.shiftKey) || (key === 'y' && event.ctrlKey);
    if (isCommand && isRedo) emit(root, 'game-action', { action: 'redo' });
    else if (isCommand && key === 'z') emit(root, 'game-action', { action: 'undo' });
    else if (!isCommand && key === '?') emit(root, 'open-panel', { panel: 'keys' });
    else if (key === 'escape' && marks.value.playback) emit(root, 'playback-close', null);
    else return;
    event.preventDefault();
  });
}
