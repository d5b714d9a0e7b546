import { flair } from '../table/motion.ts';
import type { Services } from './feature.ts';

/** Each move of Finish it follows a little sooner than the last. */
const PAUSE = { firstMs: 150, leastMs: 32, reducedMs: 12, factor: 0.92 };

/** Shows the moves of Finish it one by one. The win is already saved, so anything may cut it short. */
export function paceFinishing({ controller, app }: Services): void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  controller.subscribe(({ before, after: { mode } }) => {
    if (mode === before.mode) return;
    clearTimeout(timer);
    if (mode.kind !== 'finishing') return;
    const usualMs = Math.max(PAUSE.firstMs * PAUSE.factor ** (mode.index + 1), PAUSE.leastMs);
    const { appearance } = app;
    const pace = appearance ? flair(appearance) : 0;
    const ms = Math.max(usualMs * pace, PAUSE.reducedMs);
    timer = setTimeout(() => controller.send({ type: 'finish-step' }), ms);
  });
}
