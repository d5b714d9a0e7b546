import { stepsTo } from '../../src/engine/record.ts';
import { replay } from '../../src/engine/replay.ts';
import { isBreakthrough } from '../../src/solver/journey/breakthrough.ts';
import { journeyStep, STEP_PUZZLES } from '../../src/solver/journey/steps.ts';
import { puzzleFrom } from '../../src/solver/puzzles/puzzle.ts';
import { expectNoViolation } from '../support/axe.ts';
import { expect, test } from './fixtures.ts';

const startOf = (task) => replay(puzzleFrom(task)).value.position;

test('a goal opens by its link, earns its stars, and the map goes on from it by keys', async ({
  table,
}) => {
  const task = journeyStep(2);
  await table.open('journey=2');
  await table.shows(startOf(task));
  await expect(table.stat('moves-left')).toHaveText(String(task.limit));
  await table.rush(startOf(task), task.line);
  await expect(table.dialog.getByRole('img', { name: 'Stars: 3 of 3' })).toBeVisible();

  await table.reload();
  await table.menu('Journey');
  await expect(table.choice('Step 2, Goal, Stars: 3 of 3')).toBeVisible();
  await expectNoViolation(table.page, 'the Journey');
  await table.dialog.locator('[aria-current=step]').focus();
  await table.page.keyboard.press('ArrowRight');
  await table.page.keyboard.press('Enter');
  await table.shows(startOf(journeyStep(4)));
});

test('a numbered puzzle finishes itself at the breakthrough, and counts on the path', async ({
  table,
}) => {
  const number = STEP_PUZZLES.findIndex(Boolean) + 1;
  const task = journeyStep(number);
  const steps = stepsTo(replay({ ...puzzleFrom(task), moves: task.line }).value);
  await table.open(`puzzle=${task.puzzle}`);
  await table.shows(startOf(task));
  await table.rush(startOf(task), task.line.slice(0, steps.findIndex(isBreakthrough)));
  await expect(table.dialog).toContainText('must wait');
  await table.choice('Journey').click();
  await table.dialog.locator('summary', { hasText: 'All chapters' }).click();
  await table.dialog.getByRole('button', { name: /Which King/ }).click();
  await expect(table.choice(`Step ${number}, Puzzle, Stars: 1 of 3`)).toBeVisible();
});
