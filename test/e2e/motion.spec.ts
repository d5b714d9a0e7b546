import sharp from 'sharp';
import { CHOICES } from '../../src/settings/settings.ts';
import { expect, test } from './fixtures.ts';

/** Notes what the table animates from now on: each element's first class, and the properties. */
const watch = (page) =>
  page.evaluate(() => {
    const { animate } = Element.prototype;
    window.animated = { parts: new Set(), properties: new Set() };
    Element.prototype.animate = function (...options) {
      const animation = animate.apply(this, options);
      window.animated.parts.add(this.classList[0]);
      for (const keyframe of animation.effect.getKeyframes())
        for (const name in keyframe)
          if (!/offset|easing|composite/i.test(name)) window.animated.properties.add(name);
      return animation;
    };
  });

const animated = (page, what) => page.evaluate((what) => [...window.animated[what]].sort(), what);

/** Waits until nothing on the table moves, and gives what is left over the cards. */
const atRest = (page) =>
  page.locator('klondike-table').evaluate(async (table) => {
    await Promise.allSettled(table.shadowRoot.getAnimations().map(({ finished }) => finished));
    await new Promise(requestAnimationFrame);
    return [table.shadowRoot.getAnimations().length, table.overlay.children.length];
  });

async function hintAndPlay(table) {
  await table.act('Hint');
  await expect(table.marked('hint')).toHaveCount(1);
  await atRest(table.page);
  await table.card('AH').click({ button: 'right' });
  await expect(table.stat('moves')).toHaveText('1');
}

test.describe('with animations', () => {
  test.use({ reducedMotion: 'no-preference' });

  test('a hint and a move are acted out by the compositor, and then all is still', async ({
    page,
    table,
  }) => {
    await table.open('deal=1');
    await watch(page);
    await hintAndPlay(table);
    await expect.poll(() => animated(page, 'parts')).toEqual(['ghost', 'points', 'ripple', 'side']);
    expect(await animated(page, 'properties')).toEqual(['opacity', 'transform']);
    await expect.poll(() => atRest(page)).toEqual([0, 0]);
  });

  test('Reduce Animations leaves out all but a short slide', async ({ page, table }) => {
    await table.open('deal=1');
    await table.set({ reduceMotion: true });
    await watch(page);
    await hintAndPlay(table);
    await atRest(page);
    expect(await animated(page, 'parts')).toEqual(['side']);
  });
});

test('a hint is the one cyan thing on a blurred screenshot of any table', async ({
  page,
  table,
}) => {
  /** How far green and blue both stand above red, at the most. */
  async function cyanOf() {
    const pixels = await sharp(await page.screenshot())
      .blur(6)
      .removeAlpha()
      .raw()
      .toBuffer();
    let most = 0;
    for (let at = 0; at < pixels.length; at += 3)
      if (pixels[at + 1] > 170)
        most = Math.max(most, Math.min(pixels[at + 1], pixels[at + 2]) - pixels[at]);
    return most;
  }
  await table.open('deal=1');
  await table.set({ reduceMotion: true, table: 'blue' });
  expect(await cyanOf()).toBeLessThan(50);
  await table.act('Hint');
  await expect(table.marked('hint')).toHaveCount(1);
  for (const name of CHOICES.table) {
    await table.set({ table: name });
    expect(await cyanOf(), name).toBeGreaterThan(100);
  }
});
