import { emit } from '../../elements/events.ts';
import type { Feature } from '../services.ts';

/** The keys that work wherever the focus is, outside a sheet. The table has its own. */
export const shortcuts: Feature = ({ controller, root }) => {
  root.addEventListener('keydown', (event) => {
    if (controller.state.sheet) return;
    const key = event.key.toLowerCase();
    const isCommand = (event.ctrlKey || event.metaKey) && !event.altKey;
    const isRedo = (key === 'z' && event.shiftKey) || (key === 'y' && event.ctrlKey);
    if (isCommand && isRedo) emit(root, 'game-action', { action: 'redo' });
    else if (isCommand && key === 'z') emit(root, 'game-action', { action: 'undo' });
    else if (!isCommand && key === '?') emit(root, 'open-panel', { panel: 'keys' });
    else if (key === 'escape' && controller.state.mode.kind === 'replaying')
      emit(root, 'playback-close', null);
    else return;
    event.preventDefault();
  });
  return () => undefined;
};
