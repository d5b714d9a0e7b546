// Whether a lost game could be won as it was dealt, and so has a mistake to go back to.
import { askVerdict } from '../../app/asking.ts';
import type { Services } from '../../app/feature.ts';
import type { Game } from '../../engine/game.ts';
import { dailyOf } from '../../engine/kinds.ts';
import { stepsTo, type Step } from '../../engine/record.ts';
import type { Verdict } from '../../solver/verdict.ts';

/** A notice waits this long for the verdict, and then comes without it. */
const WAIT_MS = 1000;

/** By a game's first step. No move cancels a search, as no move changes its answer. */
const searches = new WeakMap<Step, Promise<Verdict>>();

export async function verdictOnDeal(services: Services, game: Game): Promise<Verdict> {
  if (game.grade ?? game.plan ?? dailyOf(game)) return 'winnable';
  const [dealt] = stepsTo(game.step);
  const search =
    searches.get(dealt) ??
    askVerdict(services, game, dealt, new AbortController().signal).then((answered) =>
      answered.ok ? answered.value.verdict : 'unknown',
    );
  searches.set(dealt, search);
  return search;
}

/** The verdict, if it comes soon. */
export const quickVerdictOnDeal = (services: Services, game: Game): Promise<Verdict | undefined> =>
  Promise.race([
    verdictOnDeal(services, game),
    new Promise<undefined>((resolve) => setTimeout(resolve, WAIT_MS)),
  ]);
