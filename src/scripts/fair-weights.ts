/** Trains the fair player's networks from nothing, by seeded self-play, and calibrates them. */
import { Network, type Weights } from '../solver/fair/network.ts';
import { Player } from '../solver/fair/player.ts';
import { calibrate } from './fair-training/calibrate.ts';
import { COURSES, RULES_OF, train } from './fair-training/courses.ts';
import { writeGenerated } from './generated-file.ts';

const CALIBRATION_GAMES = 150;

const networks = new Map<string | undefined, Weights>();
for (const [index, course] of COURSES.entries()) {
  networks.set(course.name, train(course, index + 1, networks.get(course.from)));
}
for (const [name = '', weights] of networks) {
  const player = new Player(Network.from(weights));
  const calibration = calibrate(player, RULES_OF[name][0], CALIBRATION_GAMES);
  await writeGenerated(
    new URL(`../solver/fair/weights/${name}.ts`, import.meta.url),
    'generate:fair',
    `export const WEIGHTS = ${JSON.stringify({ ...weights, calibration })};`,
  );
}
