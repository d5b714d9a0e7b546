import { mersenneTwister } from '../../../src/engine/random.ts';
import { DEFAULT_RULES, type Rules } from '../../../src/engine/rules.ts';
import type { Weights } from '../../../src/solver/fair/network.ts';
import { Planner, type Reach } from '../../../src/solver/fair/planner.ts';
import { Learner, untrained } from './learner.ts';
import { selfPlay } from './self-play.ts';

/** One spell of training. */
export interface Course {
  /** Of the network's file in `src/solver/fair/weights`. */
  readonly name: string;
  /** The network that it begins from, as the courses before it left that. */
  readonly from?: string;
  readonly games: number;
  /** The learning rate falls from this to nothing. */
  readonly rate: number;
  /** Each network's last course makes it small to ship. */
  readonly isCompact?: boolean;
}

const under = (draw: Rules['draw'], passes: Rules['passes']): Rules => ({
  ...DEFAULT_RULES,
  draw,
  passes,
});

/** The rules that each network plays under, in turn. It is calibrated under the first. */
export const RULES_OF: Readonly<Record<string, readonly Rules[]>> = {
  'draw-1': [under(1, 'unlimited')],
  'draw-1-three-passes': [under(1, 3)],
  'draw-1-one-pass': [under(1, 1)],
  'draw-3': [under(3, 'unlimited')],
  'draw-3-limited': [...Array<Rules>(7).fill(under(3, 3)), under(3, 1)],
};

export const COURSES: readonly Course[] = [
  { name: 'draw-1-three-passes', games: 25_000, rate: 0.005 },
  { name: 'draw-3-limited', from: 'draw-1-three-passes', games: 80_000, rate: 0.003 },
  { name: 'draw-1-one-pass', from: 'draw-1-three-passes', games: 40_000, rate: 0.003 },
  { name: 'draw-3', from: 'draw-3-limited', games: 30_000, rate: 0.002 },
  { name: 'draw-1', from: 'draw-3', games: 15_000, rate: 0.0015 },
  { name: 'draw-3-limited', from: 'draw-3-limited', games: 60_000, rate: 0.001, isCompact: true },
  {
    name: 'draw-1-one-pass',
    from: 'draw-1-one-pass',
    games: 40_000,
    rate: 0.0015,
    isCompact: true,
  },
  { name: 'draw-3', from: 'draw-3', games: 60_000, rate: 0.0012, isCompact: true },
  {
    name: 'draw-1-three-passes',
    from: 'draw-1-three-passes',
    games: 25_000,
    rate: 0.0012,
    isCompact: true,
  },
  { name: 'draw-1', from: 'draw-1', games: 25_000, rate: 0.001, isCompact: true },
];

const REACH: Reach = { ratings: 48, patience: 200, margin: 0.1, positions: 1000 };
/** A network that knows nothing yet does not repay a long search. */
const FIRST_REACH: Reach = { ratings: 36, patience: 36, margin: 0.2, positions: 300 };
/** How often each example is learned from, on average. */
const REHEARSALS = 4;
const REPORT_EVERY = 5000;

export function train(
  { name, games, rate, isCompact }: Course,
  seed: number,
  start?: Weights,
): Weights {
  const random = mersenneTwister(seed);
  const learner = new Learner(start ?? untrained(random), random, isCompact);
  const planner = new Planner(learner.network, start ? REACH : FIRST_REACH);
  const ruleSets = RULES_OF[name];
  let wins = 0;
  let shares = 0;
  for (let game = 1; game <= games; game++) {
    const share = selfPlay(ruleSets[game % ruleSets.length], planner, learner, random);
    learner.rehearse(REHEARSALS, rate * (1 - game / games));
    wins += Number(share > 0.999);
    shares += share;
    if (game % REPORT_EVERY > 0) continue;
    const [won, up] = [wins, shares].map((sum) => ((100 * sum) / REPORT_EVERY).toFixed(1));
    console.log(`${name}: ${game} of ${games} games, lately ${won}% won and ${up}% of cards up`);
    wins = shares = 0;
  }
  return learner.learned;
}
