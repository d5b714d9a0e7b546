/** The chance of winning after the best move, after the one that was made, and after the worst. */
export interface Stake {
  readonly best: number;
  readonly kept: number;
  readonly worst: number;
}

/** Keeps the odds finite at a chance of 0 or 1. */
const MARGIN = 0.005;
/** Log-odds that are nearer than this cannot be told apart. */
const NOISE = 0.1;
/** With less than this at stake in a whole game, there is nothing to judge it by. */
const LEAST_AT_STAKE = 1;

/** In log-odds, a fall from 10% to 5% is as large as one from 95% to 90%, or from 60% to 42%. */
function logOdds(chance: number): number {
  const inside = MARGIN + (1 - 2 * MARGIN) * chance;
  return Math.log(inside / (1 - inside));
}

const fall = (from: number, to: number): number => Math.max(0, logOdds(from) - logOdds(to) - NOISE);

/**
 * The share that the player kept of all that their choices could have given up, from 0 to 100. A
 * hard deal puts more at stake, so dividing by that takes most of the deal's luck out.
 */
export function accuracyOf(stakes: readonly Stake[]): number | undefined {
  const lost = stakes.reduce((sum, { best, kept }) => sum + fall(best, kept), 0);
  const atStake = stakes.reduce((sum, { best, worst }) => sum + fall(best, worst), 0);
  return atStake < LEAST_AT_STAKE ? undefined : Math.round(100 * (1 - lost / atStake));
}
