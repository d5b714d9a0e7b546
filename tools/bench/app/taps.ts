import { WON_GAME } from '../../../test/support/won-game.ts';
import { besideFloor, middleOf, ratioRow, rest } from './phone.ts';

/** The browser reports no event quicker than this. */
const QUICKEST_MS = 16;
/** Longer than an animation, and than a double tap. */
const PAUSE_MS = 370;
/** The pages take turns, so that whatever else the machine does falls on both. */
const MOVES_IN_A_TURN = 10;
const ON_THE_FLOOR = { x: 200, y: 600 };

async function tap({ page }, { x, y }, pause = PAUSE_MS) {
  await page.touchscreen.tap(x, y);
  await page.waitForTimeout(pause);
}

/** Gives a function that gives the browser's own Event Timing of so many taps, in steps of 8 ms. */
async function watchTaps({ page }) {
  await page.evaluate((durationThreshold) => {
    window.slow = new Map();
    new PerformanceObserver((list) => {
      for (const { interactionId: id, duration } of list.getEntries()) {
        if (id) window.slow.set(id, Math.max(duration, window.slow.get(id) ?? 0));
      }
    }).observe({ type: 'event', durationThreshold });
  }, QUICKEST_MS);
  return async (count) => {
    const slow = await page.evaluate(() => [...window.slow.values()]);
    return [...slow, ...Array(count - slow.length).fill(QUICKEST_MS)];
  };
}

/** Every tap of a game but those of its last move, which starts the celebration. */
export const taps = (bench) =>
  besideFloor(bench, async (app, floor) => {
    const { link, steps } = WON_GAME;
    const moves = WON_GAME.moves.slice(0, Number(process.env.MOVES ?? -1));
    await app.table.open(link);
    await rest(app.page);
    const watches = [await watchTaps(app), await watchTaps(floor)];
    let count = 0;
    for (let from = 0; from < moves.length; from += MOVES_IN_A_TURN) {
      const before = count;
      const turn = moves.slice(from, from + MOVES_IN_A_TURN);
      await app.slowed(() =>
        app.table.tap(steps[from].position, turn, (point) => (count++, tap(app, point))),
      );
      await floor.slowed(async () => {
        for (let done = before; done < count; done++) await tap(floor, ON_THE_FLOOR);
      });
    }
    await app.table.shows(steps[moves.length].position);
    const times = await Promise.all(watches.map((watch) => watch(count)));
    return [50, 95].map((percent) => ratioRow('Tap to next paint', ...times, percent, 1.5));
  });

/**
 * From the lift of a finger to the end of the first frame in which `read` gives something new.
 * Event Timing would stop at an earlier frame, which shows only the pressed button.
 */
async function timeToResult(phone, point, read, pause) {
  await phone.page.evaluate(`{
    const read = ${read}, before = read();
    window.shown = new Promise((resolve) => addEventListener('pointerup', ({ timeStamp }) => {
      const frame = () => read() === before
        ? requestAnimationFrame(frame)
        : scheduler.postTask(() => resolve(performance.now() - timeStamp), { priority: 'user-blocking' });
      requestAnimationFrame(frame);
    }, { once: true, capture: true }));
    null;
  }`);
  await tap(phone, point, pause);
  return phone.page.evaluate('window.shown');
}

const VIEW = 'document.querySelector("klondike-app").view';

/** Hint at every other move of a game's first half, and New game, each beside taps on the floor. */
export const buttons = (bench) =>
  besideFloor(bench, async (app, floor) => {
    const { link, moves, steps } = WON_GAME;
    const { table, page } = app;
    const [hints, deals, floorTaps] = [[], [], []];
    async function both(times, name, read, pause) {
      const point = await middleOf(table.action(name));
      times.push(await app.slowed(() => timeToResult(app, point, read, pause)));
      const count = '() => document.querySelector("p").textContent';
      floorTaps.push(await floor.slowed(() => timeToResult(floor, ON_THE_FLOOR, count)));
    }
    await table.open();
    await rest(page);
    while (deals.length < 25) await both(deals, 'New game', `() => ${VIEW}.table.dealKey`, 1000);
    await table.open(link);
    await rest(page);
    for (let at = 0; at < 50; at += 2) {
      await both(hints, 'Hint', `() => ${VIEW}.table.highlights`);
      await table.rush(steps[at].position, moves.slice(at, at + 2));
      await page.waitForTimeout(PAUSE_MS);
    }
    return [
      ['Hint', hints],
      ['New game', deals],
    ].flatMap(([name, times]) => [
      ratioRow(`${name} to its paint`, times, floorTaps, 50),
      ratioRow(`${name} to its paint`, times, floorTaps, 95, name === 'Hint' ? undefined : 2),
    ]);
  });
