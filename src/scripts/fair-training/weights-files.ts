import type { Weights } from '../../solver/fair/network.ts';
import { pack, type PackedWeights } from '../../solver/fair/packing.ts';
import { writeGenerated } from '../generated-file.ts';
import { COURSES } from './courses.ts';

/** Writes each network's file, packed against the network that its first course began from. */
export async function writeWeights(weightsOf: (name: string) => Weights): Promise<void> {
  const written = new Map<string | undefined, PackedWeights>();
  for (const { name, from } of COURSES) {
    if (written.has(name)) continue;
    const packed = pack(weightsOf(name), written.get(from));
    written.set(name, packed);
    const fields = `codes: '${packed.codes}', calibration: [${packed.calibration.join()}]`;
    await writeGenerated(
      new URL(`../../solver/fair/weights/${name}.ts`, import.meta.url),
      'generate:fair',
      from
        ? `import { WEIGHTS as base } from './${from}.ts';\n\nexport const WEIGHTS = { base, ${fields} };`
        : `export const WEIGHTS = { ${fields} };`,
    );
  }
}
