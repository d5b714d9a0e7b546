import { Monkey } from '../support/monkey.ts';
import { test } from './fixtures.ts';

const ACTIONS = Number(process.env.MONKEY_ACTIONS ?? 600);
const FIRST_SEED = Number(process.env.MONKEY_SEED ?? 1);
/** A long run is split into games of this many actions, each with the next seed. */
const BATCH = 5000;
/** Of each round's actions, the first few are by real input and the rest by script. */
const ROUND = { actions: 100, real: 6 };

test.use({ hasTouch: true });

for (let done = 0; done < ACTIONS; done += BATCH) {
  const [seed, count] = [FIRST_SEED + done / BATCH, Math.min(BATCH, ACTIONS - done)];

  test(`${count} actions by monkey ${seed} leave the cards where the engine says`, async ({
    context,
    page,
    table,
  }) => {
    test.setTimeout(120_000 + count * 100);
    await table.open(`deal=${seed}`);
    const monkey = new Monkey(table, await context.newCDPSession(page), seed);
    await monkey.check();
    for (let round = 0; round < count / ROUND.actions; round++) {
      for (let step = 0; step < ROUND.real; step++) await monkey.step();
      await monkey.burst(ROUND.actions - ROUND.real);
    }
  });
}
