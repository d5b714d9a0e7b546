import { parseCard } from '../../../src/engine/cards.ts';
import { isAllFaceUp } from '../../../src/engine/position.ts';
import { LONGEST_COLUMN } from '../../../test/support/boards.ts';
import { WON_GAME } from '../../../test/support/won-game.ts';
import { share, sum } from '../../../test/support/statistics.ts';
import { besideFloor, middleOf, onPhone, rest } from './phone.ts';

/** The pages take turns, so that whatever else the machine does falls on both. */
const TURNS = 3;

/** Frames during some work, as DevTools counts them. A partial one lacks the main thread's changes. */
async function countFrames({ browser }, phone, work) {
  await browser.startTracing(phone.page, {
    categories: ['disabled-by-default-devtools.timeline.frame'],
  });
  await phone.slowed(work);
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  // A partial frame may be reported as drawn too, so frames are counted by their numbers.
  const count = (...names) =>
    new Set(
      traceEvents.filter(({ name }) => names.includes(name)).map(({ args }) => args.frameSeqId),
    ).size;
  const all = count('DroppedFrame', 'DrawFrame');
  if (all < 10) throw new Error('The trace holds too few numbered frames to count.');
  const whole = traceEvents.filter(
    ({ name, args }) => name === 'DroppedFrame' && !args.hasPartialUpdate,
  );
  return { missed: count('DroppedFrame'), whole: whole.length, all };
}

/** `turn` counts the frames of one motion on the app and on the floor. */
async function framesRow(motion, turn) {
  const turns = [];
  while (turns.length < TURNS) turns.push(await turn());
  const [app, floor] = [0, 1].map((page) => ({
    missed: sum(turns.map((counts) => counts[page].missed)),
    whole: sum(turns.map((counts) => counts[page].whole)),
    all: sum(turns.map((counts) => counts[page].all)),
  }));
  const points = 100 * (app.missed / app.all - floor.missed / floor.all);
  return {
    measure: `Dropped and partial frames, ${motion}`,
    app: `${share(app.missed, app.all)} of ${app.all}, ${app.whole} wholly`,
    floor: `${share(floor.missed, floor.all)} of ${floor.all}, ${floor.whole} wholly`,
    result: `${points < 0 ? '' : '+'}${points.toFixed(1)} points`,
    target: '+2 points',
  };
}

export const dragging = (bench) =>
  besideFloor(bench, async (app, floor) => {
    await app.table.open();
    await app.table.paste(LONGEST_COLUMN);
    await app.table.pile('stock').click();
    await floor.page.evaluate(`{
      const run = cards.slice(-13);
      document.body.style.touchAction = 'none';
      document.body.onpointermove = ({ x, y }) => run.forEach((card, at) => {
        card.style.transition = 'none';
        card.style.transform = 'translate(' + x + 'px,' + (y + at * 36) + 'px)';
      });
    }`);
    await rest(app.page);
    const { x, y } = await app.table.pointOf(parseCard('KS'));
    async function drag(phone) {
      const touch = (type, ...touchPoints) =>
        phone.session.send('Input.dispatchTouchEvent', { type, touchPoints });
      const moveTo = (step) =>
        touch('touchMove', {
          x: x - 160 + 140 * Math.cos(step / 20),
          y: y + 60 * Math.sin(step / 20),
        });
      await touch('touchStart', { x, y });
      await moveTo(0);
      await phone.page.waitForTimeout(300);
      const frames = await countFrames(bench, phone, async () => {
        for (let step = 1; step <= 120; step++) await moveTo(step);
      });
      await touch('touchCancel');
      await phone.page.waitForTimeout(400);
      return frames;
    }
    return [await framesRow('dragging 13 cards', async () => [await drag(app), await drag(floor)])];
  });

export const dealing = (bench) =>
  besideFloor(bench, async (app, floor) => {
    await app.table.open();
    await floor.page.evaluate(`document.body.onclick = () => {
      document.querySelector('p').textContent = ++taps;
      cards.slice(0, 28).forEach((card, at) => card.animate(
        { transform: ['translate(4px,0)', card.style.transform] },
        { duration: 200, delay: at * 18, fill: 'backwards' },
      ));
    }; null`);
    await rest(app.page);
    const { x, y } = await middleOf(app.table.action('New game'));
    const deal = (phone) =>
      countFrames(bench, phone, async () => {
        for (let count = 0; count < 4; count++) {
          await phone.page.touchscreen.tap(x, y);
          await phone.page.waitForTimeout(1100);
        }
      });
    return [await framesRow('dealing', async () => [await deal(app), await deal(floor)])];
  });

export const finishing = (bench) =>
  besideFloor(bench, async (app, floor) => {
    const { link, moves, steps } = WON_GAME;
    const count = steps.findIndex(({ position }) => isAllFaceUp(position));
    // The floor moves a card for each of the app's, at the same pace.
    await floor.page.evaluate(`{
      const move = document.body.onclick;
      const step = (at) => {
        move();
        if (at < ${moves.length - count}) setTimeout(step, Math.max(150 * 0.92 ** at, 32), at + 1);
        else window.finished();
      };
      document.body.onclick = () => step(1);
      null;
    }`);
    await app.page.addInitScript(() =>
      setInterval(() => {
        const foundations =
          document.querySelector('klondike-app')?.view?.table.position.foundations;
        if (foundations?.every((cards) => cards.length === 13)) window.finished?.();
      }, 100),
    );
    async function finish(phone, { x, y }) {
      await phone.page.evaluate('window.end = new Promise((done) => (window.finished = done)); 0');
      return countFrames(bench, phone, async () => {
        await phone.page.touchscreen.tap(x, y);
        await phone.page.evaluate('window.end');
      });
    }
    async function turn() {
      await app.page.goto('about:blank');
      await app.table.open(`${link}&moves=${moves.slice(0, count).join('.')}`);
      await rest(app.page);
      const point = await middleOf(app.page.getByRole('button', { name: 'Finish it' }));
      const frames = await finish(app, point);
      await app.page.goto('about:blank');
      return [frames, await finish(floor, point)];
    }
    return [await framesRow('finishing', turn)];
  });

export const idling = (bench) =>
  onPhone(bench, async ({ page, table }) => {
    await page.addInitScript(() => {
      window.calls = { requestAnimationFrame: 0, setTimeout: 0, setInterval: 0 };
      for (const name of Object.keys(window.calls)) {
        const real = window[name];
        window[name] = (callback, ...rest) =>
          real(() => (window.calls[name]++, callback(performance.now())), ...rest);
      }
    });
    await table.open('deal=1');
    await table.pile('stock').click();
    await page.waitForTimeout(8000);
    const count = () => page.evaluate(() => ({ ...window.calls }));
    const before = await count();
    await page.waitForTimeout(10_000);
    const after = await count();
    const [frames, timeouts, intervals] = Object.keys(after).map(
      (name) => after[name] - before[name],
    );
    return [
      {
        measure: 'Idle for 10 s',
        app: `${frames} frames, ${timeouts + intervals} timers`,
        target: '0 frames, the clock’s 10',
      },
    ];
  });
