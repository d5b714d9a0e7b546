import { expect } from '@playwright/test';
import axe from 'axe-core';

/** Only these rules depend on the colours. */
const OF_COLOUR = ['color-contrast', 'link-in-text-block'];

/** Runs axe on the page as it stands, in the light appearance and in the dark. */
export async function expectNoViolation(page, where) {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(`${axe.source};0`);
  for (const [colorScheme, rules] of [['light'], ['dark', { runOnly: OF_COLOUR }]]) {
    await page.emulateMedia({ colorScheme });
    await page.locator(`html[data-appearance="${colorScheme}"]`).waitFor({ state: 'attached' });
    const found = await page.evaluate(async (rules) => {
      const { violations } = await window.axe.run({ ...rules, resultTypes: ['violations'] });
      return violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ target }) => target)}`);
    }, rules);
    expect.soft(found, `${where}, ${colorScheme}`).toEqual([]);
  }
}
