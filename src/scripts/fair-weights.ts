/** Trains the fair player's networks from nothing, by seeded self-play, and calibrates them. */
import { Network, type Weights } from '../solver/fair/network.ts';
import { Player } from '../solver/fair/player.ts';
import { calibrate } from './fair-training/calibrate.ts';
import { COURSES, RULES_OF, train } from './fair-training/courses.ts';
import { writeWeights } from './fair-training/weights-files.ts';

const CALIBRATION_GAMES = 150;

const networks: Record<string, Weights> = {};
for (const [index, course] of COURSES.entries()) {
  networks[course.name] = train(course, index + 1, course.from ? networks[course.from] : undefined);
}
await writeWeights((name) => {
  const player = new Player(Network.from(networks[name]));
  return {
    ...networks[name],
    calibration: calibrate(player, RULES_OF[name][0], CALIBRATION_GAMES),
  };
});
