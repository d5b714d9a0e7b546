// Plays a game in Firefox and in WebKit: half of it, a reload, and the rest to the win.
// It needs Debian's firefox-esr, webkit2gtk-driver and xvfb. Playwright drives only its own builds
// of these browsers, so this speaks WebDriver to them.
import assert from 'node:assert/strict';
import { mkdirSync, writeFileSync } from 'node:fs';
import { setTimeout as wait } from 'node:timers/promises';
import { cardCode } from '../src/engine/cards.ts';
import { firefox, webkit } from './support/drivers.ts';
import { serve } from './support/server.ts';
import { cardsOf, effectsOf } from './support/table.ts';
import { WON_GAME } from './support/won-game.ts';

const FOLDER = 'test-results/other-browsers';
const HALF = 40;
const { link, start, moves, steps } = WON_GAME;

/** Defines `all`, which finds elements through shadow roots. */
const PRELUDE = `const all = (selector, root = document) => [...root.querySelectorAll('*')].flatMap((each) =>
  [...(each.matches(selector) ? [each] : []), ...(each.shadowRoot ? all(selector, each.shadowRoot) : [])]);`;

async function playIn(name, browser, url) {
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
      `Object.fromEntries(all('card-pile').map((pile) => [pile.pile, all('.card', pile.shadowRoot).map((card) => card.dataset.card ?? '?').join(' ')]))`,
      cardsOf(position),
    );
  const middle = (element) =>
    run(
      `(({ x, y, width, height }) => ({ x: Math.round(x + width / 2), y: Math.round(y + height / 2) }))(${element}.getBoundingClientRect())`,
    );
  const click = async (element) => browser.pointer([await middle(element)]);
  const button = (text) =>
    `all('button').findLast((each) => each.offsetWidth && each.textContent.trim() === '${text}')`;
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

  await browser.open(`${url}#${link}`);
  await shows(start);
  await play(start, moves.slice(0, HALF), false);
  await wait(1000);
  await browser.open(url);
  await shows(steps[HALF].position);
  await click(button('Undo'));
  await shows(steps[HALF - 1].position);
  await click(button('Redo'));
  await click(button('Hint'));
  await until(`all('.ring.hint').length`, 1);
  await picture('restored');
  await click(button('Menu'));
  await until(`!!${button('Themes')}`);
  await wait(500);
  await click(button('Themes'));
  await picture('themes');
  await click(`all('dialog [aria-label="Close"]')[0]`);
  await play(steps[HALF].position, moves.slice(HALF), true);
  await picture('cascade');
  await until(`all('li').some((each) => each.textContent.includes('First win'))`);
  await picture('win');
  const isOffline = await run('!!navigator.serviceWorker?.controller');
  console.log(
    `${browser.version}: won by taps and drags, with a reload and a hint. Service worker: ${isOffline}`,
  );
}

mkdirSync(FOLDER, { recursive: true });
for (const [name, launch] of Object.entries({ firefox, webkit })) {
  if (process.argv.length > 2 && !process.argv.includes(name)) continue;
  const [server, browser] = [await serve(), await launch()];
  try {
    await playIn(name, browser, server.url);
  } finally {
    await browser.close();
    server.close();
  }
}
