import { readdirSync } from 'node:fs';
import { basename } from 'node:path';
import { Monkey } from '../support/monkey.ts';
import { expect, test } from './fixtures.ts';

const ACTIONS = Number(process.env.MONKEY_ACTIONS ?? 800);
const FIRST_SEED = Number(process.env.MONKEY_SEED ?? 1);
/** A long run is split into games of this many actions, each with the next seed. */
const BATCH = 4000;
/** A round visits a screen. Its first few actions are by real input, and the rest by script. */
const ROUND = { actions: ACTIONS < BATCH ? 32 : 100, real: 3 };
/** What the second half of a game may add to the page's memory. */
const MOST_GROWTH = { megabytes: 3, nodes: 2500, listeners: 150 };

/** A new panel is in this list as soon as it has a file. */
const PANELS = readdirSync(new URL('../../src', import.meta.url), { recursive: true }).flatMap(
  (file) => /^(.*)-panel\.ts$/.exec(basename(file))?.[1] ?? [],
);

test.use({ hasTouch: true, reducedMotion: 'no-preference' });

for (let done = 0; done < ACTIONS; done += BATCH) {
  const [seed, count] = [FIRST_SEED + done / BATCH, Math.min(BATCH, ACTIONS - done)];

  test(`${count} actions by monkey ${seed} reach every panel, misplace no card and leak nothing`, async ({
    context,
    page,
    table,
  }) => {
    test.setTimeout(120_000 + count * 300);
    const monkey = new Monkey(table, await context.newCDPSession(page), seed);
    await monkey.start();
    let round = 0;
    async function playUntil(actions) {
      for (; round * ROUND.actions < actions; round++) {
        await monkey.visit(round);
        for (let step = 0; step < ROUND.real; step++) await monkey.step();
        await monkey.burst(ROUND.actions - ROUND.real);
      }
    }
    await playUntil(count / 4);
    monkey.mayReload = false;
    await playUntil(count / 2);
    const halfway = await monkey.memory();
    await playUntil(count);
    const end = await monkey.memory();
    if (count === BATCH) console.log(JSON.stringify({ seed, halfway, end }));

    for (const [name, most] of Object.entries(MOST_GROWTH))
      expect.soft(end[name] - halfway[name], `More ${name}`).toBeLessThan(most);
    expect.soft(end.panels.length, `Never freed: ${end.panels}`).toBeLessThan(3);
    expect
      .soft(
        PANELS.filter((name) => !monkey.screens.has(name)),
        'Not reached',
      )
      .toEqual([]);
    // A monkey that got nowhere would pass every other check.
    expect(monkey.positions.size).toBeGreaterThan(count / 20);
  });
}
