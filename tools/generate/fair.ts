/** Trains the fair player's networks from nothing, by seeded self-play, and calibrates them. */
import { Network, type Weights } from '../../src/solver/fair/network.ts';
import { pack, type PackedWeights } from '../../src/solver/fair/packing.ts';
import { Player } from '../../src/solver/fair/player.ts';
import { calibrate } from './fair/calibrate.ts';
import { COURSES, RULES_OF, train } from './fair/courses.ts';
import { writeGenerated } from '../generated-file.ts';

const CALIBRATION_GAMES = 150;

/** Writes each network's file, packed against the network that its first course began from. */
async function writeWeights(weightsOf: (name: string) => Weights): Promise<void> {
  const written = new Map<string | undefined, PackedWeights>();
  for (const { name, from } of COURSES) {
    if (written.has(name)) continue;
    const packed = pack(weightsOf(name), written.get(from));
    written.set(name, packed);
    const fields = `codes: '${packed.codes}', calibration: [${packed.calibration.join()}]`;
    await writeGenerated(
      new URL(`../../src/solver/fair/weights/${name}.ts`, import.meta.url),
      'fair',
      from
        ? `import { WEIGHTS as base } from './${from}.ts';\n\nexport const WEIGHTS = { base, ${fields} };`
        : `export const WEIGHTS = { ${fields} };`,
    );
  }
}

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
