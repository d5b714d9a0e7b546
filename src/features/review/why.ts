import type { Services } from '../../app/feature.ts';
import type { Game } from '../../engine/game.ts';
import { stepsTo } from '../../engine/record.ts';
import { analysisOf } from './analysis.ts';
import { describeHarm } from './reasons.ts';

/** What the move that lost a game did wrong, in one sentence that does not give the better move. */
export async function whyItLoses(
  services: Services,
  game: Game,
): Promise<(() => string) | undefined> {
  const judged = await analysisOf(services, game).findings;
  const moment = judged.ok
    ? judged.value.moments.find(
        (each) => each.kind === 'losing' || (each.kind === 'mistake' && each.isLosing),
      )
    : undefined;
  if (!moment || !('played' in moment && 'lesson' in moment) || !moment.lesson) return undefined;
  const { played, lesson } = moment;
  const { position } = stepsTo(game.step)[moment.index];
  return () => describeHarm(position, played, lesson);
}
