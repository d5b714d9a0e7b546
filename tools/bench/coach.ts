/**
 * Measures the judge. The parts are `judge`, `hints`, `casual` and `page`, which needs a build.
 * `judge` adds each game to `--file` as it goes, and goes on from there when it is run again.
 */
import { parseArgs } from 'node:util';
import { compareWithCasual, judgeHints } from './coach/baselines.ts';
import { measureJudge } from './coach/judge.ts';
import { timeReviewsOnPage } from './coach/page.ts';

/** Each part, with its usual number of deals. `judge` plays each with two players under three rules. */
const PARTS = {
  judge: [measureJudge, 300],
  hints: [judgeHints, 60],
  casual: [compareWithCasual, 200],
  page: [timeReviewsOnPage, 20],
};

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    // The judge was tuned on deals below 10,000.
    first: { type: 'string', default: '500001' },
    deals: { type: 'string' },
    file: { type: 'string' },
  },
});

for (const name of positionals.length > 0 ? positionals : ['judge', 'hints', 'casual']) {
  if (!PARTS[name]) throw new Error(`The parts are: ${Object.keys(PARTS).join(', ')}.`);
  const [run, usual] = PARTS[name];
  const length = Number(values.deals ?? usual);
  await run(
    Array.from({ length }, (_, i) => Number(values.first) + i),
    values.file,
  );
}
