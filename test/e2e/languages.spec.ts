import { fileURLToPath } from 'node:url';
import { replay } from '../../src/engine/replay.ts';
import { CHOICES } from '../../src/settings/settings.ts';
import { journeyStep } from '../../src/solver/journey/steps.ts';
import { puzzleFrom } from '../../src/solver/puzzles/puzzle.ts';
import { ALMOST_WON, openWith, pastResults, playLastMove } from '../support/records.ts';
import { SHEETS } from '../support/scenes.ts';
import { inspectText } from '../support/text-fit.ts';
import { expect, test } from './fixtures.ts';

/** A game that was lost at its eighth move, and has no useful move left. */
const DEAD_END = 'deal=10431&draw=3&moves=AC-f.9D-6.KH-1.TC-2.AS-f.s.5S-3.4D-3.s.9C-5.3S-3.s.s.s';

const languageOf = ({ page }) => page.locator('html');

test.describe('in a browser set to Swiss French', () => {
  test.use({ locale: 'fr-CH', serviceWorkers: 'allow' });

  test('the game is in French until another language is chosen, offline too', async ({
    page,
    context,
    table,
  }) => {
    await table.open('deal=1');
    await expect(languageOf(table)).toHaveAttribute('lang', 'fr');
    await expect(table.card('AS')).toHaveAccessibleName('As de pique');
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await context.setOffline(true);

    await table.menu('Réglages');
    await table.dialog.getByRole('combobox').selectOption('Deutsch');
    await expect(table.dialog.getByRole('heading', { name: 'Optionen' })).toBeVisible();
    await expect(languageOf(table)).toHaveAttribute('lang', 'de');
    await table.closeSheet();
    await table.saved();
    await table.reload();
    await expect(languageOf(table)).toHaveAttribute('lang', 'de');
    await expect(table.card('AS')).toHaveAccessibleName('Pik-Ass');

    await table.action('Menü').click();
    await table.choice('Hilfe').click();
    await expect(table.dialog).toContainText('700.000 geteilt durch');
    await table.set({ language: 'system' });
    await expect(table.dialog.getByRole('heading', { name: 'Aide' })).toBeVisible();
  });
});

test('the first of the browser’s languages that the game has is fetched, and no other', async ({
  page,
  table,
}) => {
  const fetched = [];
  page.on('request', (request) => fetched.push(/\/(\w\w)-[^/]+\.js$/.exec(request.url())?.[1]));
  await page.addInitScript(() =>
    Object.defineProperty(navigator, 'languages', { value: ['pt-BR', 'ja', 'en'] }),
  );
  await table.open('daily');
  await expect(table.notice).toContainText(/\d{4}年\d+月\d+日のデイリーです。/);
  expect(fetched.filter(Boolean)).toEqual(['ja']);
});

test.describe('at 320 px, all text is translated and fits', () => {
  test.use({ viewport: { width: 320, height: 568 } });

  /** The Latin words that Japanese keeps: names, keys, and parts of links and board text. */
  const KEPT =
    /Klondike|Solvitaire|GreenFelt|Safari|Adrian Kennard|English|Español|Deutsch|Français|Dock|Enter|Esc|Tab|Ctrl|Shift|https?:\S+|passes|unlimited/g;

  /** Shows what is on screen in each language, and ends in English. */
  async function inspect(table, scene, reopen) {
    const root = (await table.dialog.isVisible())
      ? table.dialog
      : table.page.locator('klondike-app');
    for (const language of CHOICES.language.slice(1).toReversed()) {
      await table.set({ language });
      await table.page.waitForFunction((code) => document.documentElement.lang === code, language);
      await table.page.locator('klondike-table').evaluate((element) => element.updateComplete);
      await reopen?.(table);
      const { texts, faults } = await root.evaluate(inspectText);
      expect(texts.length, scene).toBeGreaterThan(2);
      const english =
        language === 'ja' &&
        texts
          .join(' ')
          .replace(KEPT, '')
          .match(/[a-z]{2,}/g);
      expect.soft([...faults, ...(english || [])], `${scene} in ${language}`).toEqual([]);
    }
  }

  /** The card at a game's end is worded as it opens. */
  async function reopenResult(table) {
    await table.closeSheet();
    await table.page.locator('action-bar button').first().click();
    await table.page.locator('menu-panel button').first().click();
    await expect(table.page.locator('result-panel')).toBeVisible();
  }

  test('on the table, in notices and in the playback', async ({ page, table }) => {
    // The strip names the Daily deal by its date, and this one is among the longest to write.
    await page.clock.setSystemTime('2026-09-30T12:00:00');
    await table.open(DEAD_END);
    await table.set({ scoring: 'vegas', showBank: true });
    await table.notice.getByRole('button', { name: 'Dismiss' }).click();
    await expect(table.notice).toContainText('No useful moves left');
    await inspect(table, 'a dead end');
    await table.menu('Review');
    await page.locator('coach-panel').getByRole('button', { name: 'Show me' }).click();
    await expect(page.locator('coach-panel')).toContainText('lost the game');
    await inspect(table, 'a review');
    await page.locator('coach-panel').getByRole('button', { name: 'Close' }).click();
    await table.menu('Back to my mistake');
    await expect(table.notice).toContainText('The move that lost it');
    await inspect(table, 'a rewind');
    await table.action('Hint').click();
    await expect(table.notice).not.toContainText('The move that lost it');
    await inspect(table, 'a hint');
    await table.menu('Daily deal');
    await table.sheetClosed();
    await expect(table.notice).toContainText('The Daily deal');
    await inspect(table, 'the Daily');
    await page.goto(`${table.url}#deal=1&passes=2`);
    await expect(table.notice).toContainText('cannot be opened');
    await inspect(table, 'a bad link');
    // The narrowest screens on which the bar has all its buttons, and shares a row with the figures.
    for (const width of [960, 1280]) {
      await page.setViewportSize({ width, height: 700 });
      await inspect(table, `the bar at ${width} px`);
    }
  });

  test('in every panel and question', async ({ table }) => {
    await table.open('deal=1');
    await table.set({ scoring: 'vegas' });
    await table.pile('stock').click();
    for (const [name, open] of Object.entries(SHEETS)) {
      await open(table);
      await table.dialog
        .locator('details')
        .evaluateAll((sections) => sections.forEach((section) => (section.open = true)));
      await inspect(table, name);
      await table.closeSheet();
    }
  });

  test('on the Journey', async ({ table }) => {
    const goal = journeyStep(2);
    await table.open('journey=2');
    await expect(table.notice).toContainText('For three stars');
    await inspect(table, 'a goal');
    await table.rush(replay(puzzleFrom(goal)).value.position, goal.line);
    await expect(table.choice('Next step')).toBeVisible();
    await inspect(table, 'a finished step', reopenResult);
    await table.choice('Journey').click();
    await table.unfold('All chapters');
    await inspect(table, 'the map');
    await table.closeSheet();
    await table.open('journey=4');
    await expect(table.notice).toContainText('Clue');
    await inspect(table, 'a puzzle');
  });

  test('in a win, a keen player’s records and a restore', async ({ page, table }) => {
    const results = pastResults(40, '2026-03-10');
    results.push({
      ...results.find(({ kind }) => kind === 'win'),
      id: 'last',
      at: Date.UTC(2026, 2, 11),
    });
    await openWith(table, { ordinary: ALMOST_WON.saved, results });
    await playLastMove(table);
    await expect(table.dialog).toContainText('wins in a row');
    await inspect(table, 'the win', reopenResult);
    await table.closeSheet();
    await inspect(table, 'a won table');
    await table.menu('Statistics');
    await inspect(table, 'Overview');
    for (const name of ['Scoreboard', 'History', 'Achievements']) {
      await table.dialog.getByRole('tab', { name }).click();
      if (name === 'History') await page.locator('result-list .row').first().click();
      await inspect(table, name);
    }
    await table.dialog.getByRole('tab', { name: 'Overview' }).click();
    await page.locator('#reset-statistics').click();
    await expect(table.dialog).toContainText('Statistics reset on');
    await inspect(table, 'a reset');
    await table.closeSheet();
    await table.menu('Backup and restore');
    const backup = fileURLToPath(new URL('../fixtures/backup-1.json', import.meta.url));
    await table.dialog.locator('[type="file"]').setInputFiles(backup);
    await expect(table.choice('Restore')).toBeVisible();
    await inspect(table, 'a restore');
  });
});
