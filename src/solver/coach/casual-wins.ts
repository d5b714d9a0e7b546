import { deal } from '../../engine/deal.ts';
import { mersenneTwister } from '../../engine/random.ts';
import type { Rules } from '../../engine/rules.ts';
import { PATIENT, playCasually } from '../fair/casual-player.ts';
import { KnownPosition } from '../fair/known-position.ts';

/** The casual player has whims, so it plays each deal this many times. */
const TRIES = 8;

export interface DealPlayed {
  readonly deal: number;
  readonly rules: Rules;
}

/** How many of some deals the casual player wins, on average and rounded. */
export function casualWins(deals: readonly DealPlayed[]): number {
  let wins = 0;
  for (const { deal: number, rules } of deals) {
    const [position, whims] = [deal(number, rules), mersenneTwister(number)];
    for (let tries = 0; tries < TRIES; tries++) {
      const known = KnownPosition.of(position);
      playCasually(known, position, PATIENT, whims);
      wins += Number(known.isWon);
    }
  }
  return Math.round(wins / TRIES);
}
