import { localDate } from '../../platform/calendar.ts';
import type { GameController } from '../game-controller.ts';
import type { Effect } from '../happenings.ts';
import { gameOnTable, type State } from '../state.ts';
import type { Now } from '../update.ts';

export const now = (): Now => ({ ms: Math.floor(performance.now()), today: localDate() });

/** The time until the clock's figure changes or, while it is stopped, until the date does. */
function msToNextTick(state: State): number {
  if (state.countedTo === undefined) return new Date().setHours(24, 0, 0, 0) - Date.now();
  return 1000 - (gameOnTable(state).elapsedMs % 1000) - (now().ms - state.countedTo);
}

/** Tells the controller when time has passed, and when the page is hidden or shown. */
export function clock(controller: GameController): Effect {
  let timer: ReturnType<typeof setTimeout> | undefined;
  document.addEventListener('visibilitychange', () =>
    controller.send({ type: 'visibility', isHidden: document.visibilityState === 'hidden' }),
  );
  return () => {
    clearTimeout(timer);
    timer = setTimeout(() => controller.send({ type: 'tick' }), msToNextTick(controller.state));
  };
}
