// Tries what players depend on in Firefox and in WebKit: a game with a reload and a hint, its win
// in Statistics, a photo, a backup restored at another origin, and a start with the server gone.
// It needs Debian's firefox-esr, webkit2gtk-driver and xvfb. Playwright drives only its own builds
// of these browsers, so this speaks WebDriver to them.
import assert from 'node:assert/strict';
import { mkdirSync, writeFileSync } from 'node:fs';
import { setTimeout as wait } from 'node:timers/promises';
import { cardCode } from '../src/engine/cards.ts';
import { firefox, webkit } from './support/drivers.ts';
import { png } from './support/photo-files.ts';
import { serve } from './support/server.ts';
import { cardsOf, effectsOf } from './support/table.ts';
import { WON_GAME } from './support/won-game.ts';

const FOLDER = 'test-results/other-browsers';
const HALF = 40;
const { link, start, moves, steps } = WON_GAME;

/** Defines `all`, which finds elements through shadow roots. */
const PRELUDE = `const all = (selector, root = document) => [...root.querySelectorAll('*')].flatMap((each) =>
  [...(each.matches(selector) ? [each] : []), ...(each.shadowRoot ? all(selector, each.shadowRoot) : [])]);`;

/** The app in one of these browsers, as a player uses it. */
function playerIn(name, browser) {
  const run = async (code) =>
    JSON.parse(
      await browser.evaluate(`(() => { ${PRELUDE} return JSON.stringify(${code}) ?? 'null'; })()`),
    );
  async function until(code, expected = true) {
    for (let tries = 0; tries < 150; tries++) {
      if (JSON.stringify(await run(code)) === JSON.stringify(expected)) return;
      await wait(200);
    }
    assert.deepEqual(await run(code), expected, code);
  }
  const shows = (position) =>
    until(
      `Object.fromEntries(all('card-pile').map((pile) => [pile.pile, [...'?'.repeat(pile.dataset.faceDown), ...all('.card', pile.shadowRoot).map((card) => card.dataset.card)].join(' ')]))`,
      cardsOf(position),
    );
  const middle = (element) =>
    run(
      `(({ x, y, width, height }) => ({ x: Math.round(x + width / 2), y: Math.round(y + height / 2) }))(${element}.getBoundingClientRect())`,
    );
  const click = async (element) => browser.pointer([await middle(element)]);
  async function press(text) {
    const button = `all('button').findLast((each) => each.offsetWidth && each.textContent.trim() === '${text}')`;
    await until(`!!${button}`);
    await run(`${button}.scrollIntoView({ block: 'nearest' })`);
    // A sheet slides in, and ignores a press that comes as fast as a double tap.
    await until(`all('dialog').every((each) => each.getAnimations().length === 0)`);
    await wait(700);
    await click(button);
  }
  async function openPanel(panel) {
    await until(`all('modal-sheet').length`, 1);
    await run(
      `document.body.dispatchEvent(new CustomEvent('open-panel', { detail: { panel: '${panel}' } }))`,
    );
    await until(`all('${panel}-panel').length`, 1);
  }
  /** Gives the file input a file. A driver cannot work the system's own chooser. */
  const choose = (bytes) =>
    run(`((input, files) => {
      files.items.add(new File([Uint8Array.from(atob('${bytes.toString('base64')}'), (each) => each.charCodeAt(0))], 'file'));
      input.files = files.files;
      return input.dispatchEvent(new Event('change'));
    })(all('input[type=file]')[0], new DataTransfer())`);
  async function picture(scene) {
    await wait(800);
    writeFileSync(`${FOLDER}/${name}-${scene}.png`, await browser.screenshot(), 'base64');
  }
  async function play(position, some, byDrag) {
    for (const { kind, card, to, after } of effectsOf(position, some)) {
      const ends =
        kind === 'card'
          ? [`[data-card="${cardCode(card)}"]`, `[pile="${to}"]`]
          : ['[pile="stock"]'];
      const elements = ends.map((selector) => `all('${selector}')[0]`);
      if (byDrag) await browser.pointer(await Promise.all(elements.map(middle)));
      else for (const element of elements) await click(element);
      await shows(after);
    }
  }

  return { run, until, shows, press, openPanel, choose, picture, play, open: browser.open };
}

const HAS_PHOTO = `all('table-backdrop[photo]').length > 0`;

async function winGame({ open, shows, play, press, until, picture }, url) {
  await open(`${url}#${link}`);
  await shows(start);
  await play(start, moves.slice(0, HALF), false);
  await open(url);
  await shows(steps[HALF].position);
  await press('Undo');
  await shows(steps[HALF - 1].position);
  await press('Redo');
  await shows(steps[HALF].position);
  await press('Hint');
  await until(
    `all('.notice').some((each) => /of (clubs|diamonds|hearts|spades)/.test(each.textContent))`,
  );
  await picture('hint');
  await play(steps[HALF].position, moves.slice(HALF), true);
  await until(`all('result-panel').length`, 1);
  await picture('win');
}

async function findWin({ open, openPanel, until, picture }, url) {
  await open(url);
  await openPanel('statistics');
  await until(`all('[data-stat=played], [data-stat=won]').map((each) => each.textContent.trim())`, [
    '1',
    '1',
  ]);
  await picture('statistics');
}

async function addPhoto({ open, openPanel, choose, until, picture }, url) {
  await open(url);
  await openPanel('themes');
  await choose(png(640, 480));
  await until(HAS_PHOTO);
  await picture('photo');
  await open(url);
  await until(HAS_PHOTO);
}

/** The file is taken from the link that would download it, since the drivers report no downloads. */
async function saveBackup({ openPanel, run, press, until }) {
  await openPanel('backup');
  await run(`(() => {
    const { createObjectURL } = URL, files = new Map();
    URL.createObjectURL = (file) => { const address = createObjectURL(file); files.set(address, file); return address; };
    HTMLAnchorElement.prototype.click = async function () { window.backup = await files.get(this.href).text(); };
  })()`);
  await press('Save a backup');
  await until('!!window.backup');
  return Buffer.from(await run('window.backup'));
}

async function restoreBackup(player, url, backup) {
  const { open, openPanel, choose, press, until, picture } = player;
  await open(url);
  await openPanel('backup');
  await choose(backup);
  await press('Restore');
  await until(`all('.remark').some((each) => each.textContent.includes('is restored'))`);
  await picture('restored');
  await findWin(player, url);
  await until(HAS_PHOTO);
}

async function startOffline(player, server) {
  await player.open(server.url);
  if (!(await player.run('!!navigator.serviceWorker')))
    return 'not tried: it has no service worker';
  await player.until('!!navigator.serviceWorker.controller');
  server.close();
  await findWin(player, server.url);
  await player.until(HAS_PHOTO);
}

mkdirSync(FOLDER, { recursive: true });
for (const [name, launch] of Object.entries({ firefox, webkit })) {
  if (process.argv.length > 2 && !process.argv.includes(name)) continue;
  const [server, elsewhere, browser] = [await serve(), await serve(), await launch()];
  const player = playerIn(name, browser);
  const STEPS = {
    'a game by taps and drags, with a reload and a hint': () => winGame(player, server.url),
    'the win recorded': () => findWin(player, server.url),
    'a photo': () => addPhoto(player, server.url),
    'a backup saved and restored': async () =>
      restoreBackup(player, elsewhere.url, await saveBackup(player)),
    'an offline start': () => startOffline(player, server),
  };
  try {
    for (const [what, step] of Object.entries(STEPS)) {
      console.log(`${browser.version}: ${what}: ${(await step()) ?? 'passed'}`);
    }
  } catch (error) {
    await player.picture('failed');
    throw error;
  } finally {
    await browser.close();
    server.close();
    elsewhere.close();
  }
}
