/** Measures what accuracy means and how soon Review is ready. The `page` part needs a build. */
import { parseArgs } from 'node:util';
import { rankPlayers } from './coach/accuracy.ts';
import { timeReviews, timeReviewsOnPage } from './coach/review.ts';

/** Each part, with its usual number of deals. */
const PARTS = {
  accuracy: [rankPlayers, 1500],
  review: [timeReviews, 150],
  page: [timeReviewsOnPage, 21],
};

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { first: { type: 'string', default: '1' }, deals: { type: 'string' } },
});

for (const name of positionals.length > 0 ? positionals : Object.keys(PARTS)) {
  if (!PARTS[name]) throw new Error(`The parts are: ${Object.keys(PARTS).join(', ')}.`);
  const [run, usual] = PARTS[name];
  await run(
    Array.from({ length: Number(values.deals ?? usual) }, (_, i) => Number(values.first) + i),
  );
}
