/** Compiles the fair player's network from AssemblyScript: to play, and to be trained. */
import asc from 'assemblyscript/asc';
import { fileURLToPath } from 'node:url';
import { writeGenerated } from '../generated-file.ts';
import { LEARNER_SOURCE, NETWORK_SOURCE, sourceDigest } from './fair/kernel-source.ts';

const OPTIONS = ['-O3', '--runtime', 'stub', '--noAssert', '--outFile', 'out.wasm'];

/** Gives WebAssembly in base 64, with vector instructions or without. */
async function compile(folder: URL, hasVectors: boolean): Promise<string> {
  let binary = '';
  const entry = fileURLToPath(new URL('index.ts', folder));
  const { error, stderr } = await asc.main(
    [entry, ...OPTIONS, hasVectors ? '--enable' : '--disable', 'simd'],
    { writeFile: (_, contents) => void (binary = Buffer.from(contents).toString('base64')) },
  );
  if (error) throw new Error(stderr.toString(), { cause: error });
  return binary;
}

await writeGenerated(
  new URL('../generated/kernel.ts', NETWORK_SOURCE),
  'fair-kernel',
  `export const WITH_VECTORS: string = '${await compile(NETWORK_SOURCE, true)}';

  export const PLAIN: string = '${await compile(NETWORK_SOURCE, false)}';`,
);
await writeGenerated(
  new URL('../learner-kernel.ts', LEARNER_SOURCE),
  'fair-kernel',
  `export const LEARNER: string = '${await compile(LEARNER_SOURCE, true)}';

  /** Of the source that this kernel and the app's were compiled from. */
  export const SOURCE_DIGEST = '${sourceDigest()}';`,
);
