// What players depend on, in WebKit or in the browser that OTHER_BROWSER names.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { makeLink } from '../../src/engine/link.ts';
import { isAllFaceUp } from '../../src/engine/position.ts';
import { stepsTo } from '../../src/engine/record.ts';
import { replay } from '../../src/engine/replay.ts';
import { journeyStep } from '../../src/solver/journey/steps.ts';
import { puzzleFrom } from '../../src/solver/puzzles/puzzle.ts';
import { hasWebKit, NO_WEBKIT } from '../../tools/programs.js';
import { expect, test as base } from '../e2e/fixtures.ts';
import { png } from '../support/photo-files.ts';
import { APP_DIR, serve } from '../support/server.ts';
import { WON_GAME } from '../support/won-game.ts';
import { BURIED_ACE, STALLED, UP_TOO_SOON, WRONG_TWIN } from '../unit/coach/games.ts';
import * as drivers from './drivers.ts';
import { Player } from './player.ts';

const NAME = process.env.OTHER_BROWSER ?? 'webkit';
const HALF = 40;
const ALL_SEEN = WON_GAME.steps.findIndex(({ position }) => isAllFaceUp(position));

const test = base.extend({
  async player({ page }, use) {
    const driver = await drivers[NAME](page);
    const player = new Player(driver);
    test.info().annotations.push({ type: 'browser', description: driver.version });
    try {
      await use(player);
      await player.picture('last');
      await player.expectNoFault();
    } finally {
      await driver.close();
    }
  },
});

test.skip(NAME === 'webkit' && !hasWebKit() && process.env.CI !== 'true', NO_WEBKIT);

const recordOf = ({ deal, moves, end }) => ({ start: deal, rules: end.position.rules, moves });

async function expectOneWin(player, url) {
  await player.open(url);
  await player.press('Menu', 'Statistics');
  await player.until(
    `all('[data-stat=played], [data-stat=won]').map((each) => each.textContent.trim())`,
    ['1', '1'],
  );
}

test(`${NAME}: a game is won by taps, with a drag, a reload and a hint, and is recorded`, async ({
  player,
  server,
}) => {
  const { link, start, moves, steps } = WON_GAME;
  await player.open(`${server.url}#${link}`);
  await player.shows(start);
  await player.picture('table');
  await player.play(start, moves.slice(0, 5), { byDrag: true });
  await player.play(steps[5].position, moves.slice(5, HALF));
  await player.shows(steps[HALF].position);
  await player.open(server.url);
  await player.shows(steps[HALF].position);
  await player.press('Undo');
  await player.shows(steps[HALF - 1].position);
  await player.play(steps[HALF - 1].position, moves.slice(HALF - 1, HALF));
  await player.press('Hint');
  await player.has('.glow.hint');
  await player.says('.notice', /of (clubs|diamonds|hearts|spades)/);
  await player.picture('hint');
  await player.play(steps[HALF].position, moves.slice(HALF, ALL_SEEN));
  await player.shows(steps[ALL_SEEN].position);
  await player.set({ reduceMotion: false, speed: 'fast' });
  await player.press('Finish it');
  await player.has('canvas.celebration');
  await player.has('result-panel');
  await player.picture('win');
  await expectOneWin(player, server.url);
});

test(`${NAME}: Review finds the mistake, and takes the better move`, async ({ player, server }) => {
  const { position } = stepsTo(WRONG_TWIN.end).at(-2);
  await player.open(`${server.url}#${makeLink({ record: recordOf(WRONG_TWIN) })}`);
  await player.shows(WRONG_TWIN.end.position);
  await player.press('Menu');
  await player.picture('menu');
  await player.press('Review', 'Show me');
  await player.shows(position);
  await player.picture('review');
  await player.play(position, ['7D-5']);
  await player.says('coach-panel', /empties a column for your king/);
  await player.press('Graph');
  await player.has('chance-graph');
});

test(`${NAME}: a step of the Journey earns its stars`, async ({ player, server }) => {
  const step = journeyStep(2);
  const { position } = replay(puzzleFrom(step)).value;
  await player.open(server.url);
  await player.press('Games');
  await player.picture('games');
  await player.press('Journey', 'Step 2,');
  await player.shows(position);
  await player.picture('step');
  await player.play(position, step.line);
  await player.has('[aria-label="Stars: 3 of 3"]');
  await player.picture('stars');
  await player.press('Journey');
  await player.has('[aria-label="Step 2, Goal, Stars: 3 of 3"]');
});

/** The built worker's whole answer, with its reason and its chance, for each record. */
function fairHints(player, records) {
  const file = readdirSync(join(APP_DIR, 'assets')).find((name) => /^worker-.*js$/.test(name));
  return player.run(`(async () => {
    const [worker, answers] = [new Worker('assets/${file}', { type: 'module' }), []];
    for (const record of ${JSON.stringify(records)})
      answers.push(await new Promise((resolve, reject) => {
        worker.onmessage = ({ data }) => data === 'started' || resolve(data.answer);
        worker.onerror = reject;
        worker.postMessage({ name: 'fair-hint', query: { record } });
      }));
    return answers;
  })()`);
}

test(`${NAME}: fair hints are those that Chromium gives`, async ({ player, context, server }) => {
  const records = [WRONG_TWIN, UP_TOO_SOON, STALLED, BURIED_ACE]
    .map(recordOf)
    .flatMap((record) =>
      record.moves.flatMap((_, count) =>
        count % 4 === 0 ? { ...record, moves: record.moves.slice(0, count) } : [],
      ),
    );
  const inChromium = new Player(drivers.chromium(await context.newPage()));
  const [hints, expected] = await Promise.all(
    [player, inChromium].map(async (each) => {
      await each.open(server.url);
      return fairHints(each, records);
    }),
  );
  expect(new Set(expected.map(({ move }) => move)).size).toBeGreaterThan(5);
  expect(hints).toEqual(expected);
});

/** The file is taken from the link that would download it, since the drivers report no downloads. */
async function saveBackup(player) {
  await player.run(`(() => {
    const { createObjectURL } = URL, files = new Map();
    URL.createObjectURL = (file) => { const address = createObjectURL(file); files.set(address, file); return address; };
    HTMLAnchorElement.prototype.click = async function () { window.backup = await files.get(this.href).text(); };
  })()`);
  await player.press('Save a backup');
  await player.until('!!window.backup');
  return Buffer.from(await player.run('window.backup'));
}

test(`${NAME}: a photo goes by a backup to another address, which then starts offline`, async ({
  player,
  server,
}) => {
  test.skip(!process.env.OTHER_BROWSER, 'It runs when OTHER_BROWSER names a browser.');
  const PHOTO = 'table-backdrop[photo]';
  await player.open(server.url);
  await player.press('Menu', 'Themes');
  await player.has('themes-panel');
  await player.choose(png(640, 480));
  await player.has(PHOTO);
  await player.picture('themes');
  await player.press('Back', 'Statistics', 'Backup and restore');
  const backup = await saveBackup(player);

  const elsewhere = await serve();
  await player.open(elsewhere.url);
  await player.press('Menu', 'Statistics', 'Backup and restore');
  await player.has('backup-panel');
  await player.choose(backup);
  await player.has('restore-form');
  await player.press('Restore');
  await player.says('.remark', /is restored/);
  await player.until('!!navigator.serviceWorker.controller');
  elsewhere.close();
  await player.open(elsewhere.url);
  await player.has(PHOTO);
});
