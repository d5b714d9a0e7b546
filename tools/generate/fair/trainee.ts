import { mersenneTwister } from '../../../src/engine/random.ts';
import { DEFAULT_RULES, type Rules } from '../../../src/engine/rules.ts';
import { Learner } from './learner.ts';
import { SelfPlay, type Estimate } from './self-play.ts';

/** The rules that are played, and how many games in every cycle each gets. */
export const ROWS: readonly { rules: Rules; games: number }[] = (
  [
    [3, 'unlimited', 12],
    [1, 'unlimited', 8],
    [1, 3, 10],
    [3, 3, 10],
    [1, 1, 9],
    [3, 1, 1],
  ] as const
).map(([draw, passes, games]) => ({ rules: { ...DEFAULT_RULES, draw, passes }, games }));

const CYCLE = ROWS.flatMap(({ games }, row) => Array<number>(games).fill(row));

/** A spell of training on one core, between two meetings of all the cores' weights. */
export interface Round {
  readonly weights: Float32Array;
  readonly games: number;
  readonly rate: number;
}

export interface Outcome {
  readonly weights: Float32Array;
  /** For each row, the result of each game from a deal. */
  readonly results: readonly (readonly Estimate[])[];
}

/** Gives a function that trains for a round. It remembers the examples of its earlier rounds. */
export function trainee(seed: number): (round: Round) => Outcome {
  const random = mersenneTwister(seed);
  const learner = new Learner(random);
  const selfPlay = new SelfPlay(learner, random);
  return ({ weights, games, rate }) => {
    learner.load(weights);
    const results = ROWS.map((): Estimate[] => []);
    for (let game = 0; game < games; game++) {
      const row = CYCLE[game % CYCLE.length];
      const result = selfPlay.play(ROWS[row].rules);
      if (result) results[row].push(result);
      learner.rehearse(rate);
    }
    return { weights: learner.weights.slice(), results };
  };
}
