import { mersenneTwister } from '../../src/engine/random.ts';
import { advanceAll, type Step } from '../../src/engine/record.ts';
import { finishingActions, movesFor } from '../../src/solver/fair/actions.ts';
import { KnownPosition } from '../../src/solver/fair/known-position.ts';
import { PATIENT, playCasually } from '../../src/solver/fair/casual-player.ts';

/** The end of the patient casual player's game from a step. */
export function playAsCasual(start: Step, seed: number): Step {
  const { position } = start;
  const known = KnownPosition.of(position);
  const line = playCasually(known, position, PATIENT, mersenneTwister(seed));
  const end = advanceAll(start, movesFor(position, [...line, ...finishingActions(known)]));
  return end.ok ? end.value : start;
}
