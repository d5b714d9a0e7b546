import { chromium } from '@playwright/test';
import { join } from 'node:path';
import { staticFiles } from '../../src/cli/static-files.ts';
import { launchOptions } from '../../tools/chromium.js';
import { serve } from '../support/server.ts';
import { WIN } from './old-play.ts';
import { expect, OPTIONS, plain, Player } from './player.ts';

export const LINKS = [
  'deal=1',
  'deal=999999999&draw=3&scoring=vegas&passes=3&foundations=fixed',
  'deal=1&moves=s.AS-f2.AH-f.s',
  'DEAL=1&amp;moves=as-f.S&from=a-friend',
  'deal=1%2C234&draw=3',
  'daily',
  `${WIN}&time=184`,
];

export async function compareLinks(oldDist, newDist) {
  const browser = await chromium.launch(launchOptions());
  const servers = await Promise.all(
    [oldDist, newDist].map((dist) => serve(staticFiles(join(dist, 'app')))),
  );
  async function tableAt({ url }, link) {
    const page = await browser.newPage({ ...OPTIONS, serviceWorkers: 'block' });
    const player = new Player(page, url);
    await player.open(link);
    if (link.startsWith(WIN)) {
      await expect(player.dialog).toContainText('3:04');
      await player.button('Play').click();
    }
    await page.waitForLoadState('networkidle');
    await page.waitForTimeout(1000);
    const score = plain(await player.stat('score').textContent());
    return { score, ...(await player.table().finally(() => page.close())) };
  }
  try {
    for (const link of LINKS) {
      expect(await tableAt(servers[1], link), link).toEqual(await tableAt(servers[0], link));
    }
    console.log(`${LINKS.length} links open the same table.`);
  } finally {
    for (const server of servers) server.close();
    await browser.close();
  }
}
