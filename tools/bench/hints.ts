/** Checks and times every kind of advice. It fails if any is wrong. */
import { parseArgs } from 'node:util';
import { followDailies } from './hints/dailies.ts';
import { followHintsFrom } from './hints/following.ts';
import { findGuesses } from './hints/guesses.ts';
import { checkOutlooks } from './hints/outlooks.ts';

const USUAL = { follow: followHintsFrom, guesses: findGuesses, outlook: checkOutlooks };
/** `dailies` takes half an hour, so it runs only when it is named. */
const PARTS = { ...USUAL, dailies: followDailies };

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { first: { type: 'string', default: '1' }, deals: { type: 'string', default: '200' } },
});
const deals = Array.from({ length: Number(values.deals) }, (_, i) => Number(values.first) + i);

for (const name of positionals.length > 0 ? positionals : Object.keys(USUAL)) {
  if (!PARTS[name]) throw new Error(`The parts are: ${Object.keys(PARTS).join(', ')}.`);
  await PARTS[name](deals);
}
