import type { Step } from '../../engine/record.ts';
import type { Estimates } from './estimates.ts';
import { hasUnseenCards, showsCard } from './evidence.ts';
import type { Moment } from './moment.ts';

/**
 * The chance at each step, made to agree with the verdicts. A move that shows no card cannot raise
 * it, and a mistake lowers it by at least what the play-outs measured. With no card left
 * to see, a win is certain.
 */
export function chancesOf(
  steps: readonly Step[],
  moments: readonly Moment[],
  estimates: Estimates,
  winnableTo: number,
): number[] {
  const chances = steps.map((step) =>
    step.count <= winnableTo && !hasUnseenCards(step.position) ? 1 : estimates.chanceAt(step),
  );
  for (let index = steps.length - 2; index >= 0; index--) {
    const [{ position }, next] = [steps[index], steps[index + 1]];
    if (!next.last) continue;
    const moment = moments.find((each) => each.index === index);
    const loss = moment?.kind === 'mistake' ? Math.max(0, moment.loss) : 0;
    const isSeen = !showsCard(position, next.last.effect);
    if (!isSeen && loss === 0) continue;
    const left = isSeen ? chances[index + 1] : estimates.chanceAfter(position, next.last.move);
    chances[index] = Math.min(1, Math.max(chances[index], left + loss));
  }
  return chances;
}
