/** Measures what accuracy means and how soon Review is ready. The `page` part needs a build. */
import { parseArgs } from 'node:util';
import { rankPlayers } from './coach/accuracy.ts';
import { timeReviews, timeReviewsOnPage } from './coach/review.ts';

const PARTS = { accuracy: rankPlayers, review: timeReviews, page: timeReviewsOnPage };

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { first: { type: 'string', default: '1' }, deals: { type: 'string', default: '240' } },
});
const deals = Array.from({ length: Number(values.deals) }, (_, i) => Number(values.first) + i);

for (const name of positionals.length > 0 ? positionals : Object.keys(PARTS)) {
  if (!PARTS[name]) throw new Error(`The parts are: ${Object.keys(PARTS).join(', ')}.`);
  await PARTS[name](deals);
}
