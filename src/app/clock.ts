import { localDate } from '../platform/calendar.ts';
import type { GameController } from './game-controller.ts';
import { gameOnTable, type State } from './state.ts';
import type { Now } from './update.ts';

const timer = (): number => Math.floor(performance.now());

let inputMs = timer();

export const now = (): Now => ({ ms: timer(), inputMs, today: localDate() });

/** The time until the clock's figure changes or, while it is stopped, until the date does. */
function msToNextTick(state: State): number {
  if (!state.clock) return new Date().setHours(24, 0, 0, 0) - Date.now();
  return 1000 - (gameOnTable(state).elapsedMs % 1000) - (timer() - state.clock.countedTo);
}

/** Tells the controller when time has passed, and when the page is hidden or shown. */
export function keepTime(controller: GameController): void {
  let tick: ReturnType<typeof setTimeout> | undefined;
  function noteInput(): void {
    inputMs = timer();
    if (!controller.state.clock) controller.send({ type: 'tick' });
  }
  // A screen reader presses with a click alone.
  for (const name of ['pointerdown', 'keydown', 'click']) addEventListener(name, noteInput, true);
  document.addEventListener('visibilitychange', () => {
    if (!document.hidden) inputMs = timer();
    controller.send({ type: 'visibility', isHidden: document.visibilityState === 'hidden' });
  });
  controller.subscribe(() => {
    clearTimeout(tick);
    tick = setTimeout(() => controller.send({ type: 'tick' }), msToNextTick(controller.state));
  });
}
