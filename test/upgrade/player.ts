// Drives any release by the names that docs/architecture.md makes permanent.
import { expect as baseExpect } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { cardCode } from '../../src/engine/cards.ts';
import { effectsOf } from '../support/table.ts';

export const expect = baseExpect.configure({ timeout: 20_000 });

export const OPTIONS = {
  viewport: { width: 390, height: 844 },
  locale: 'en-GB',
  reducedMotion: 'reduce',
};

/** A figure as a plain number, however a release writes it. */
export const plain = (text) => text.replace('−', '-').replace(/[^\d-]/g, '');

export class Player {
  constructor(page, url) {
    this.page = page;
    this.url = url;
    page.setDefaultTimeout(20_000);
    this.dialog = page.locator('dialog[open]');
  }

  button = (name) => this.page.getByRole('button', { name, exact: true }).last();
  stat = (name) => this.page.locator(`[data-stat="${name}"]`).first();

  async open(link = '') {
    await this.page.goto(link ? `${this.url}#${link}` : this.url);
    await this.page.locator('[data-card]').first().waitFor();
    // The app clears a link once it has taken it.
    await this.page.waitForFunction(() => location.hash === '');
  }

  /** Presses a button on the table, in Menu or in Settings, and then the others in turn. */
  async press(name, ...rest) {
    if (!(await this.button(name).isVisible())) {
      await this.button('Menu').click();
      await this.button('Settings').waitFor();
      if (!(await this.button(name).isVisible())) await this.button('Settings').click();
    }
    for (const each of [name, ...rest]) await this.button(each).click();
  }

  async closed() {
    await expect(this.dialog).toBeHidden();
    await this.page.waitForFunction(() => history.state === null);
  }

  async close() {
    await this.dialog.waitFor();
    await this.page.keyboard.press('Escape');
    await this.closed();
  }

  async play(position, moves) {
    const tap = (selector) => this.page.locator(selector).evaluate((each) => each.click());
    for (const { kind, card, to } of effectsOf(position, moves)) {
      if (kind === 'card') await tap(`card-pile [data-card="${cardCode(card)}"]`);
      await tap(`card-pile[pile="${kind === 'card' ? to : 'stock'}"]`);
    }
  }

  /** The face-up cards of each pile, and the moves. */
  async table() {
    const piles = {};
    for (const pile of await this.page.locator('card-pile').all()) {
      piles[await pile.getAttribute('pile')] = await pile
        .locator('[data-card]')
        .evaluateAll((all) => all.map((card) => card.dataset.card).join(' '));
    }
    return { piles, moves: plain(await this.stat('moves').textContent()) };
  }

  /** The figures on the first page of Statistics, by label. */
  async statistics() {
    await this.press('Statistics');
    await expect(this.dialog.locator('[data-stat="played"]')).toHaveText(/\d/);
    const rows = await this.dialog
      .locator('dl > div')
      .evaluateAll((all) =>
        all.map((row) => [...row.children].map((each) => each.textContent.trim())),
      );
    await this.close();
    return Object.fromEntries(rows);
  }

  async backUp() {
    const download = this.page.waitForEvent('download');
    await this.press('Statistics', 'Backup and restore', 'Save a backup');
    const text = readFileSync(await (await download).path(), 'utf8');
    await this.close();
    return JSON.parse(text);
  }

  /** Chooses a backup to restore, and leaves the sheet open. */
  async choose(backup) {
    await this.press('Statistics', 'Backup and restore');
    await this.button('Save a backup').waitFor();
    const buffer = Buffer.from(JSON.stringify(backup));
    const file = { name: 'backup.json', mimeType: 'application/json', buffer };
    await this.dialog.locator('[type=file]').setInputFiles(file);
  }

  set(change) {
    return this.page.evaluate(
      (detail) => document.body.dispatchEvent(new CustomEvent('settings-change', { detail })),
      change,
    );
  }
}
