/** Trains the fair player's networks from nothing, by self-play. Name one to train it alone. */
import { mersenneTwister } from '../engine/random.ts';
import { FEATURES } from '../solver/fair/features.ts';
import { Glance } from '../solver/fair/glance.ts';
import { Network } from '../solver/fair/network.ts';
import { writeWeights } from '../solver/fair/weights-text.ts';
import { COURSES, type Course } from './fair-training/courses.ts';
import { Learner } from './fair-training/learner.ts';
import { selfPlay } from './fair-training/self-play.ts';
import { writeGenerated } from './generated-file.ts';

/** The learning rate falls from this to nothing. */
const FIRST_RATE = 0.0015;
/** How often each table is learned from, on average. */
const REHEARSALS = 3;
const REPORT_EVERY = 10_000;

function untrained(width: number, random: () => number): Network {
  const weight = (_: unknown, index: number): number => {
    if (index < FEATURES * width) return 0.04 * (random() / 2 ** 32 - 0.5);
    return index % 2 === 0 ? 0.2 : -0.2;
  };
  return new Network(Float64Array.from({ length: (FEATURES + 1) * width }, weight));
}

function train({ name, width, games, lessons }: Course): Network {
  const random = mersenneTwister(1);
  const network = untrained(width, random);
  const glance = new Glance(network);
  const learner = new Learner(network, random);
  let wins = 0;
  for (let game = 1; game <= games; game++) {
    const { won, goals } = selfPlay(lessons[game % lessons.length], glance, learner, random);
    learner.rehearse(REHEARSALS * goals, FIRST_RATE * (1 - game / games));
    wins += Number(won);
    if (game % REPORT_EVERY > 0) continue;
    console.log(`${name}: ${game} of ${games} games, ${wins} of the last ${REPORT_EVERY} won`);
    wins = 0;
  }
  return network;
}

const wanted = process.argv.at(2);
const courses = COURSES.filter(({ name }) => wanted === undefined || name === wanted);
if (courses.length === 0) {
  const names = COURSES.map(({ name }) => name).join(' and ');
  console.error(`There is no network called ${wanted}. There are ${names}.`);
  process.exitCode = 2;
}
for (const course of courses) {
  await writeGenerated(
    new URL(`../solver/fair/weights/${course.name}.ts`, import.meta.url),
    'generate:fair',
    `export const WEIGHTS = ${JSON.stringify(writeWeights(train(course).weights))};`,
  );
}
