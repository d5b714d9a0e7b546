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
/** If a game's choices weigh less than this together, there is nothing to judge it by. */
const LEAST_WEIGHT = 1;

/** In log-odds, a fall from 10% to 5% is as large as one from 95% to 90%, or from 60% to 42%. */
function logOdds(chance: number): number {
  const inside = MARGIN + (1 - 2 * MARGIN) * chance;
  return Math.log(inside / (1 - inside));
}

const fall = (from: number, to: number): number => Math.max(0, logOdds(from) - logOdds(to) - NOISE);

/**
 * The mean share that the player kept of what each choice could have given up, from 0 to 100. A hard
 * deal puts more at stake, so taking shares leaves most of its luck out. A choice weighs as the root
 * of its stake: a large one counts for more, and yet does not decide the figure alone.
 */
export function accuracyOf(stakes: readonly Stake[]): number | undefined {
  let [kept, weights] = [0, 0];
  for (const stake of stakes) {
    const atStake = fall(stake.best, stake.worst);
    if (atStake === 0) continue;
    const weight = Math.sqrt(atStake);
    kept += weight * (1 - fall(stake.best, stake.kept) / atStake);
    weights += weight;
  }
  return weights < LEAST_WEIGHT ? undefined : Math.round((100 * kept) / weights);
}
