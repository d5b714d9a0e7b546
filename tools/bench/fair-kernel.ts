// Times the network in WebAssembly beside its first layer alone in JavaScript, which is the least
// that a network without WebAssembly would have to do.
import { deal } from '../../src/engine/deal.ts';
import { firstStep, stepsTo } from '../../src/engine/record.ts';
import { PLAIN, WITH_VECTORS } from '../../src/solver/fair/generated/kernel.ts';
import { WEIGHTS } from '../../src/solver/fair/generated/weights.ts';
import { playFairly } from '../../src/solver/fair/hint.ts';
import { KnownPosition } from '../../src/solver/fair/known-position.ts';
import { kernelFrom, Network } from '../../src/solver/fair/network.ts';
import { unpack } from '../../src/solver/fair/packing.ts';
import { cpuTimed, figure, printTable } from '../../test/support/statistics.ts';
import { LEARNER } from '../generate/fair/learner-kernel.ts';
import { ROWS } from '../generate/fair/trainee.ts';

const WIDTH = 128;
const REPEATS = 300;
const weights = unpack(WEIGHTS);

const positions = ROWS.flatMap(({ rules }) => stepsTo(playFairly(firstStep(deal(1, rules))).end))
  .map(({ position }) => KnownPosition.of(position))
  .filter(({ faceDown }) => faceDown > 0);

function featureLists() {
  const kernel = kernelFrom(LEARNER);
  const network = new Network(kernel);
  return positions.map((known) => {
    network.set(known);
    const count = kernel.listFeatures();
    return new Int16Array(kernel.memory.buffer, kernel.features.value, count).slice();
  });
}

/** Two weights share each number, and eight numbers are summed at once. */
function firstLayerInScript() {
  const rows = new Int32Array(weights.buffer, 0, weights.length >> 1);
  const sums = new Int32Array(WIDTH / 2);
  return (list) => {
    for (let unit = 0; unit < sums.length; unit += 8) {
      // prettier-ignore
      let a = 0, b = 0, c = 0, d = 0, e = 0, f = 0, g = 0, h = 0;
      for (let i = 0; i < list.length; i++) {
        const at = list[i] * (WIDTH >> 1) + unit;
        a = (a + rows[at]) | 0;
        b = (b + rows[at + 1]) | 0;
        c = (c + rows[at + 2]) | 0;
        d = (d + rows[at + 3]) | 0;
        e = (e + rows[at + 4]) | 0;
        f = (f + rows[at + 5]) | 0;
        g = (g + rows[at + 6]) | 0;
        h = (h + rows[at + 7]) | 0;
      }
      sums[unit] = a ^ b ^ c ^ d ^ e ^ f ^ g ^ h;
    }
  };
}

function inKernel(base64) {
  const network = new Network(kernelFrom(base64)).load(weights);
  return (known) => network.estimate(known);
}

function microseconds(inputs, run) {
  const repeat = () => {
    for (let i = 0; i < REPEATS; i++) inputs.forEach(run);
  };
  repeat();
  return (1000 * cpuTimed(repeat).ms) / (REPEATS * inputs.length);
}

const times = Object.entries({
  'Whole network, with vector instructions': microseconds(positions, inKernel(WITH_VECTORS)),
  'Whole network, without them': microseconds(positions, inKernel(PLAIN)),
  'First layer alone, in JavaScript': microseconds(featureLists(), firstLayerInScript()),
});
printTable(
  `CPU time for each of ${positions.length} positions`,
  times.map(([name, time]) => ({
    Sums: name,
    µs: figure(time, 2),
    Ratio: figure(time / times[0][1], 1),
  })),
);
