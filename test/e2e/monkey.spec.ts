import { Monkey } from '../support/monkey.ts';
import { expect, test } from './fixtures.ts';

const ACTIONS = Number(process.env.MONKEY_ACTIONS ?? 800);
const FIRST_SEED = Number(process.env.MONKEY_SEED ?? 1);
/** A long run is split into games of this many actions, each with the next seed. */
const BATCH = 5000;
/** Of each round's actions, the first few are by real input and the rest by script. Each round visits a screen. */
const ROUND = { actions: 40, real: 2 };

test.use({ hasTouch: true, reducedMotion: 'no-preference' });

for (let done = 0; done < ACTIONS; done += BATCH) {
  const [seed, count] = [FIRST_SEED + done / BATCH, Math.min(BATCH, ACTIONS - done)];

  test(`${count} actions by monkey ${seed} leave the cards where their moves put them`, async ({
    context,
    page,
    table,
  }) => {
    test.setTimeout(120_000 + count * 300);
    const monkey = new Monkey(table, await context.newCDPSession(page), seed);
    await monkey.start();
    for (let round = 0; round < count / ROUND.actions; round++) {
      for (let step = 0; step < ROUND.real; step++) await monkey.step();
      await monkey.visit(round);
      await monkey.burst(ROUND.actions - ROUND.real);
    }
    // A monkey that got nowhere would pass every other check.
    expect(monkey.positions.size).toBeGreaterThan(count / 20);
  });
}
