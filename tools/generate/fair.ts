/**
 * Trains the fair player's network by self-play, going on from the committed weights. The same
 * weights, games and cores give the same result. It saves as it goes, so it can be stopped.
 */
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { parseArgs } from 'node:util';
import { mersenneTwister } from '../../src/engine/random.ts';
import { WEIGHTS } from '../../src/solver/fair/generated/weights.ts';
import { pack, unpack } from '../../src/solver/fair/packing.ts';
import { writeGenerated } from '../generated-file.ts';
import { untrained } from './fair/learner.ts';
import { meanOf, type Estimate } from './fair/self-play.ts';
import { ROWS, type Outcome, type Round } from './fair/trainee.ts';

const USAGE = 'Usage: npm run generate fair -- --games N [--cores N] [--afresh]';
const WEIGHTS_FILE = new URL('../../src/solver/fair/generated/weights.ts', import.meta.url);
const CURVE_FILE = new URL('fair/curve.tsv', import.meta.url);
const HEADINGS = [
  'games',
  'cpu-seconds',
  ...ROWS.map(({ rules }) => `${rules.draw}/${rules.passes}`),
];
/** Each core plays so many games before their weights are averaged. */
const ROUND = 250;
const SAVE_EVERY = 50_000;
/** What is saved is the mean of the weights over about so many games, which cancels their jitter. */
const MEAN_OVER = 30_000;

/** The learning rate. */
const rateAfter = (games: number): number => 0.0008 / Math.sqrt(1 + games / 100_000);

function readOptions(): { games: number; cores: number; afresh: boolean } {
  const { values } = parseArgs({
    options: { games: { type: 'string' }, cores: { type: 'string' }, afresh: { type: 'boolean' } },
  });
  const [games, cores] = [values.games, values.cores ?? availableParallelism()].map(Number);
  if ([games, cores].every((count) => Number.isInteger(count) && count > 0)) {
    return { games, cores, afresh: values.afresh ?? false };
  }
  console.error(`--games and --cores take a whole number from 1.\n${USAGE}`);
  process.exit(2);
}

/** With unlimited passes, and in Draw 1 with three, the games won in 100; else the Vegas score. */
function resultOf(row: number, results: readonly Estimate[]): string {
  const { draw, passes } = ROWS[row].rules;
  const { win, worth } = meanOf(results);
  const isForWins = passes === 'unlimited' || (draw === 1 && passes === 3);
  return (isForWins ? 100 * win : 260 * worth - 52).toFixed(1);
}

const { games, cores, afresh } = readOptions();
const curve = afresh ? [HEADINGS.join('\t')] : readFileSync(CURVE_FILE, 'utf8').trim().split('\n');
const [gamesBefore, secondsBefore] = afresh
  ? [0, 0]
  : curve[curve.length - 1].split('\t').map(Number);
const weights = afresh ? untrained(mersenneTwister(1)) : Float32Array.from(unpack(WEIGHTS));
const meanWeights = weights.slice();
const children = Array.from({ length: cores }, (_, core) =>
  fork(new URL('fair/core.ts', import.meta.url), [String(gamesBefore + core + 2)], {
    serialization: 'advanced',
  }),
);

async function trainOnEveryCore(round: Round): Promise<(Outcome & { cpuSeconds: number })[]> {
  const replies = children.map((child) => (child.send(round), once(child, 'message')));
  return (await Promise.all(replies)).map(([reply]) => reply);
}

console.log(HEADINGS.join('\t'));
let unsaved: Outcome['results'][] = [];
for (let played = 0; played < games;) {
  const rate = rateAfter(gamesBefore + played);
  const outcomes = await trainOnEveryCore({ weights, games: ROUND, rate });
  played += cores * ROUND;
  weights.fill(0);
  for (const { weights: learned, results } of outcomes) {
    for (let at = 0; at < weights.length; at++) weights[at] += learned[at] / cores;
    unsaved.push(results);
  }
  const novelty = Math.min((cores * ROUND) / MEAN_OVER, 1);
  for (let at = 0; at < weights.length; at++) {
    meanWeights[at] += novelty * (weights[at] - meanWeights[at]);
  }
  if (unsaved.length * ROUND < SAVE_EVERY && played < games) continue;

  const seconds = outcomes.reduce((sum, { cpuSeconds }) => sum + cpuSeconds, secondsBefore);
  const results = ROWS.map((_, row) =>
    resultOf(
      row,
      unsaved.flatMap((each) => each[row]),
    ),
  );
  curve.push([gamesBefore + played, Math.round(seconds), ...results].join('\t'));
  console.log(curve.at(-1));
  unsaved = [];
  const text = pack(Int16Array.from(meanWeights, Math.round));
  await writeGenerated(WEIGHTS_FILE, 'fair', `export const WEIGHTS: string = '${text}';`);
  writeFileSync(CURVE_FILE, `${curve.join('\n')}\n`);
}
for (const child of children) child.disconnect();
