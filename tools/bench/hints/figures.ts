import { cpuTimed, figure, percentile } from '../../../test/support/statistics.ts';

export function fault(text) {
  console.error(text);
  process.exitCode = 1;
}

export const spread = (times) => ({
  'ms, median': figure(percentile(times, 50), 1),
  p95: figure(percentile(times, 95), 1),
  most: figure(percentile(times, 100)),
});

/** Rows for a table of how long each thing took. */
export const timeRows = (times) =>
  Object.entries(times).map(([name, ms]) => ({
    What: name,
    Times: figure(ms.length),
    ...spread(ms),
  }));

/** Runs a function, and adds its CPU time to a list. */
export function timing(times, run) {
  const { result, ms } = cpuTimed(run);
  times.push(ms);
  return result;
}
