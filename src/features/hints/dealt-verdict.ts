import { askVerdict } from '../../app/asking.ts';
import type { Services } from '../../app/feature.ts';
import type { Game } from '../../engine/game.ts';
import { stepsTo } from '../../engine/record.ts';
import type { Verdict } from '../../solver/verdict.ts';

/** A notice waits this long for the verdict, and then comes without it. */
const WAIT_MS = 1500;

/**
 * Whether a lost game could be won as it was dealt, and so has a mistake to go back to. A deal with
 * a grade or a plan is proved already.
 */
export async function verdictOnDeal(
  services: Services,
  game: Game,
  signal = new AbortController().signal,
): Promise<Verdict> {
  if (game.grade ?? game.plan) return 'winnable';
  const late = new Promise<undefined>((resolve) => setTimeout(resolve, WAIT_MS));
  const answered = await Promise.race([
    askVerdict(services, game, stepsTo(game.step)[0], signal),
    late,
  ]);
  return answered?.ok ? answered.value.verdict : 'unknown';
}
