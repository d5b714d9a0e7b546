import { expect } from '@playwright/test';
import { WON_GAME } from './won-game.ts';

const panel =
  (tag, ...path) =>
  async (table) => {
    await table.menu(...path);
    await expect(table.page.locator(tag)).toBeVisible();
  };

/** Each panel and question, with the way to it from a game under way. */
export const SHEETS = {
  menu: panel('menu-panel'),
  games: async (table) => {
    await table.action('Games').click();
    await expect(table.page.locator('games-panel')).toBeVisible();
  },
  settings: panel('settings-panel', 'Settings'),
  themes: panel('themes-panel', 'Themes'),
  statistics: panel('statistics-panel', 'Statistics'),
  calendar: panel('daily-panel', 'Streak and trophies'),
  friends: panel('friends-panel', 'Friends'),
  share: panel('share-panel', 'Share'),
  backup: panel('backup-panel', 'Backup and restore'),
  open: panel('paste-panel', 'Open a deal'),
  help: panel('help-panel', 'Help'),
  keys: panel('keys-panel', 'Keyboard'),
  install: panel('install-panel', 'Install'),
  restart: panel('question-panel', 'Restart'),
  async challenge({ page, url }) {
    await page.goto(`${url}#${WON_GAME.link}&moves=${WON_GAME.moves.join('.')}&time=184`);
    await expect(page.getByRole('dialog')).toBeVisible();
  },
};
