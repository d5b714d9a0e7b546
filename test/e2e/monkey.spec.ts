import { Monkey } from '../support/monkey.ts';
import { test } from './fixtures.ts';

const ACTIONS = Number(process.env.MONKEY_ACTIONS ?? 200);
const FIRST_SEED = Number(process.env.MONKEY_SEED ?? 1);
/** A long run is split into games of this many actions, each with the next seed. */
const BATCH = 2000;

test.use({ hasTouch: true });

for (let done = 0; done < ACTIONS; done += BATCH) {
  const [seed, count] = [FIRST_SEED + done / BATCH, Math.min(BATCH, ACTIONS - done)];

  test(`${count} actions by monkey ${seed} leave the cards where the engine says`, async ({
    context,
    page,
    table,
  }) => {
    test.setTimeout(120_000 + count * 500);
    await table.open(`deal=${seed}`);
    const monkey = new Monkey(table, await context.newCDPSession(page), seed);
    await monkey.check();
    for (let step = 0; step < count; step++) await monkey.step();
  });
}
