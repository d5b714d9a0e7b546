import { deal } from '../../src/engine/deal.ts';
import { makeLink } from '../../src/engine/link.ts';
import { play, TURN } from '../../src/engine/moves.ts';
import { isAllFaceUp } from '../../src/engine/position.ts';
import { movesTo, stepsTo } from '../../src/engine/record.ts';
import { DEFAULT_RULES } from '../../src/engine/rules.ts';
import { followHints, hint } from '../../src/solver/advice/hint.ts';
import { dailyDeal } from '../../src/solver/deals/daily.ts';
import { starterDeals } from '../../src/solver/deals/starters.ts';
import { gradeDeal } from '../../src/solver/difficulty.ts';
import { solve } from '../../src/solver/solve.ts';
import { recordOf, rows, stepOf } from '../support/data.ts';
import { SolverWorkers } from '../support/solver-workers.ts';
import { WON_GAME } from '../support/won-game.ts';
import { dealt, played } from '../unit/advice/games.ts';
import { expect, test } from './fixtures.ts';

const verdictOf = ({ position }) => solve(position).verdict;
const linkTo = (start, step) =>
  makeLink({ record: { start, rules: step.position.rules, moves: movesTo(step) } });
const button = (within, name) => within.getByRole('button', { name, exact: true });
const marked = (table, tone) => table.page.locator(`klondike-table .glow.${tone}`);

/** A game that could be won and then could not: its steps, and the last of them that could. */
function thrownAway() {
  const { game } = rows('positions').find(
    ({ verdict, game }) =>
      verdict === 'lost' &&
      solve(stepsTo(stepOf(game))[5].position, { maxStates: 2000 }).verdict === 'winnable' &&
      verdictOf(stepsTo(stepOf(game)).at(-4)) === 'lost',
  );
  const steps = stepsTo(stepOf(game));
  const lastChance = steps.findLast((step) => verdictOf(step) === 'winnable');
  return { game, start: recordOf(game).start, steps, end: steps.at(-1), lastChance };
}

/** Waits until the page has been told whether a position is stuck or can be finished. */
async function outlookOn(workers, { position }) {
  const positions = async () =>
    (await workers.answers('outlook')).map(({ query }) => JSON.stringify(query.position));
  await expect.poll(positions).toContain(JSON.stringify(position));
}

test.describe('offline', () => {
  test.use({ serviceWorkers: 'allow' });

  test('hints point along the same win as the command’s', async ({ table, page, context }) => {
    const start = WON_GAME.steps.at(-20);
    await table.open(linkTo(26, start));
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await table.saved();
    await context.setOffline(true);
    await table.reload();

    let step = start;
    for (const move of followHints(start).moves) {
      await table.action('Hint').click();
      const { effect } = play(step.position, move);
      await expect(table.marked('hint', effect.to ?? 'stock')).toBeVisible();
      await table.rush(step.position, [move]);
      step = played(step, [move]);
    }
    await expect(table.dialog).toContainText('You won!');
  });
});

test('a hint marks its card and destination, and says why', async ({ table }) => {
  await table.open('deal=2&draw=3');
  await table.action('Hint').click();
  await expect(table.notice).toHaveText('Moving the 8 of clubs uncovers a card.');
  await expect(table.spoken).toContainText('Moving the 8 of clubs uncovers a card.');
  await expect(marked(table, 'hint')).toHaveCount(2);
  await expect(table.marked('hint', 'column-4')).toBeVisible();

  await table.tap(dealt(2, { draw: 3 }).position, ['8C-4', '9C-5', '9H-3']);
  await expect(marked(table, 'hint')).toHaveCount(0);
  await table.action('Hint').click();
  await expect(table.notice).toHaveText('Turn the stock to reach the 7 of hearts.');
  await expect(table.marked('hint', 'stock')).toBeVisible();
});

test('in a deal that never could be won, no mistake is blamed', async ({ table }) => {
  await table.open('deal=1');
  await table.action('Hint').click();
  await expect(table.notice).toContainText('cannot be won from here. To play on: Moving the');
  await expect(marked(table, 'hint')).toHaveCount(2);
  await expect(table.notice.locator('.ways button')).toHaveCount(0);
  await table.menu('Can this still be won?');
  await expect(table.notice).toContainText('could never be won');
});

test.describe('Finish it', () => {
  test('is not offered when every card is face up but the game is lost', async ({
    table,
    page,
  }) => {
    const { game } = rows('finish').find(({ verdict }) => verdict === 'lost');
    const workers = await SolverWorkers.of(page);
    await table.open(game);
    await outlookOn(workers, stepOf(game));
    await expect(button(page, 'Finish it')).toBeHidden();
  });

  test('comes with the last face-down card, and wins through the stock', async ({
    table,
    page,
  }) => {
    const { game } = rows('finish').find(
      ({ verdict, foundation_only }) => verdict === 'winnable' && foundation_only === 'stalls',
    );
    const { last } = stepsTo(stepOf(game)).find(({ position }) => isAllFaceUp(position));
    const workers = await SolverWorkers.of(page);
    await table.open(linkTo(recordOf(game).start, last.from));
    await outlookOn(workers, last.from);
    await expect(button(page, 'Finish it')).toBeHidden();
    await table.rush(last.from.position, [last.move]);
    await button(page, 'Finish it').click();
    await expect(table.choice('New game')).toBeVisible();
    await expect(page.locator('card-pile[pile^="foundation"] [data-card^="K"]')).toHaveCount(4);
  });
});

test('the no-moves notice comes with the last useful move, and Undo ends it', async ({
  table,
  page,
}) => {
  const { last, position } = played(dealt(1), followHints(dealt(1)).moves);
  const workers = await SolverWorkers.of(page);
  await table.open(linkTo(1, last.from));
  await outlookOn(workers, last.from);
  await expect(page.getByText('No useful moves left')).toHaveCount(0);
  await table.rush(last.from.position, [last.move]);
  await expect(table.notice).toContainText('No useful moves left');
  await expect(table.notice.locator('.ways button')).toHaveText(['New game']);
  await table.action('Hint').click();
  await expect.poll(() => workers.answers('hint')).toHaveLength(1);
  await expect(table.notice).toContainText('No useful moves left');
  await expect(marked(table, 'hint')).toHaveCount(0);
  await table.shows(position);

  await table.action('Undo').click();
  await table.shows(last.from.position);
  await expect(table.notice).toBeHidden();
});

test('a lost game is told on request, the way back shows what lost it, and Redo returns', async ({
  table,
}) => {
  const { start, steps, end, lastChance } = thrownAway();
  await table.open(linkTo(start, end));
  await table.menu('Can this still be won?');
  await expect(table.notice).toContainText('cannot be won');

  await button(table.notice, 'Back to my mistake').click();
  await table.shows(lastChance.position);
  await expect(table.notice).toContainText('The move that lost it');
  const { effect } = steps[lastChance.count + 1].last;
  await expect(table.marked('loss')).toHaveCount(1);
  await expect(table.marked('loss', effect.to)).toBeVisible();

  await table.menu('Redo');
  await table.shows(end.position);
});

test('a cash-out shows the hand and the bank as money, and one press deals the next', async ({
  table,
}) => {
  const start = dealt(26, { draw: 3, scoring: 'vegas' });
  const stat = (name) => table.dialog.locator(`[data-stat="${name}"]`);
  await table.open(linkTo(26, start));
  await table.rush(start.position, ['AS-f']);
  await table.menu('Cash out', 'Cash out');
  await expect(stat('hand')).toHaveText('−$47');
  await expect(stat('bank')).toHaveText('−$47');
  await table.choice('New game').click();
  await expect(table.dialog).toBeHidden();
  await expect(table.stat('moves')).toHaveText('0');
});

test('Show solution plays to a win, and leaves the game', async ({ table, page }) => {
  const bar = page.locator('playback-bar');
  await table.open('deal=2');
  const position = await table.rush(dealt(2).position, [TURN]);
  for (const from of ['From here', 'From the deal']) {
    await table.menu('Show solution', from);
    await button(bar, 'Speed: 1×').click();
    await expect(bar.getByRole('slider')).not.toHaveValue('0');
    await button(bar, 'Pause').click();
    await bar.getByRole('slider').press('Home');
    await table.shows(from === 'From here' ? position : dealt(2).position);
    await bar.getByRole('slider').press('End');
    await expect(page.locator('card-pile[pile^="foundation"] [data-card^="K"]')).toHaveCount(4);
    await button(bar, 'Speed: 2×').click();
    await button(bar, 'Speed: 4×').click();
    await button(bar, 'Close').click();
    await table.shows(position);
  }
  await table.menu('Statistics');
  await expect(table.dialog.locator('[data-stat="won"]')).toHaveText('0');
});

test.describe('without a worker', () => {
  test.use({ expectedErrors: /Failed to load resource/ });

  test('play goes on, and hints come back when one starts', async ({ table, page, context }) => {
    const workers = await SolverWorkers.of(page);
    await context.route('**/worker-*.js', (route) => route.abort());
    await table.open('deal=2');
    await table.action('Hint').click();
    await expect(table.notice).toContainText('could not be loaded');
    const step = played(dealt(2), [TURN]);
    await table.shows(await table.tap(dealt(2).position, [TURN]));

    await context.unrouteAll();
    await table.action('Hint').click();
    await expect(marked(table, 'hint').first()).toBeVisible();
    await button(table.notice, 'Dismiss').click();
    await workers.kill();
    await table.action('Hint').click();
    const { effect } = play(step.position, hint(step).move);
    await expect(table.marked('hint', effect.to ?? 'stock')).toBeVisible();
  });
});

test('#daily opens the Daily deal, and both games are kept', async ({ table, page }) => {
  await page.clock.setFixedTime(new Date(2031, 2, 14, 12));
  const number = dailyDeal('2031-03-14');
  await table.open('deal=2');
  const ordinary = await table.rush(dealt(2).position, [TURN]);
  await table.set({ draw: 3, passes: 1 });

  await table.open('daily');
  await expect(table.stat('deal')).toHaveText(String(number));
  const daily = await table.rush(dealt(number, { draw: 3 }).position, Array(10).fill(TURN));
  await table.shows(daily);
  await table.menu('Back to your other game');
  await table.shows(ordinary);
  await table.sheetClosed();
  await table.saved();
  await table.reload();
  await table.shows(ordinary);
  await table.menu('Daily deal');
  await table.shows(daily);
});

test('new games are winnable and of the chosen difficulty', async ({ table, page }) => {
  const dealOnTable = async () => Number(await table.stat('deal').textContent());
  const workers = await SolverWorkers.of(page);
  await table.open();
  expect(starterDeals(DEFAULT_RULES, 'any')).toContain(await dealOnTable());

  const rules = { ...DEFAULT_RULES, draw: 3 };
  await table.set({ draw: 3, difficulty: 'hard' });
  const prepared = async () =>
    (await workers.answers('deal')).find(({ query }) => query.difficulty === 'hard')?.answer;
  await expect.poll(prepared, { timeout: 60_000 }).toBeDefined();
  const number = (await prepared()).deal;
  await workers.hold('deal');
  await table.action('New game').click();
  await table.shows(deal(number, rules));
  expect([verdictOf(dealt(number, rules)), gradeDeal(number, rules)]).toEqual(['winnable', 'hard']);

  // None is ready now, so the next is a starter deal.
  await table.action('New game').click();
  await expect.poll(dealOnTable).not.toBe(number);
  const starter = await dealOnTable();
  expect(starterDeals(rules, 'hard')).toContain(starter);

  await table.set({ winnableOnly: false });
  await table.action('New game').click();
  await expect.poll(dealOnTable).not.toBe(starter);
  expect(starterDeals(rules, 'any')).not.toContain(await dealOnTable());
});
