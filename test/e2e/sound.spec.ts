import { expect, test } from './fixtures.ts';

/** Notes what the page asks of the speaker and the motor. The audio itself is the browser's own. */
function listen() {
  const heard = (window.heard = { voices: 0, vibrations: 0 });
  navigator.audioSession = { type: 'auto' };
  navigator.vibrate = () => ++heard.vibrations > 0;
  const { connect } = AudioNode.prototype;
  AudioNode.prototype.connect = function (target) {
    if (target instanceof AudioDestinationNode) heard.master = this;
    else if (target === heard.master) heard.voices++;
    return connect.call(this, target);
  };
  window.AudioContext = class extends AudioContext {
    constructor() {
      super();
      Object.assign(heard, { context: this, session: navigator.audioSession.type });
    }
  };
}

const heard = (page) =>
  page.evaluate(() => {
    const { voices, vibrations, session, master, context } = window.heard;
    return { voices, vibrations, session, gain: master?.gain.value, state: context?.state };
  });

async function turnStock(table) {
  const moves = await table.stat('moves').textContent();
  await table.pile('stock').click();
  await expect(table.stat('moves')).not.toHaveText(moves);
}

/** A sound that starts late is dropped, so on a slow machine it may take more than one turn. */
async function expectSound(table) {
  const { voices } = await heard(table.page);
  await expect(async () => {
    await turnStock(table);
    expect((await heard(table.page)).voices).toBeGreaterThan(voices);
  }).toPass();
}

async function inSettings(table, change) {
  await table.menu('Settings');
  await change(table.dialog);
  await table.closeSheet();
  await table.saved();
}

test.beforeEach(({ page }) => page.addInitScript(listen));

test('the volume and the switch apply at once, and after a reload', async ({ table, page }) => {
  await table.open('deal=1');
  await expectSound(table);
  await inSettings(table, async (sheet) => {
    await table.unfold('More');
    await sheet.getByRole('slider', { name: 'Volume' }).fill('50');
  });
  expect((await heard(page)).gain).toBe(0.25);
  await table.reload();
  await expectSound(table);
  expect((await heard(page)).gain).toBe(0.25);

  await inSettings(table, (sheet) => sheet.getByRole('switch', { name: /^Sound/ }).uncheck());
  const { voices } = await heard(page);
  await turnStock(table);
  expect(await heard(page)).toMatchObject({ voices, gain: 0 });
  await table.reload();
  await turnStock(table);
  expect(await heard(page)).toMatchObject({ voices: 0, state: undefined });

  await inSettings(table, (sheet) => sheet.getByRole('switch', { name: /^Sound/ }).check());
  await expectSound(table);
});

test('sound mixes with music, survives an interruption and rests', async ({ table, page }) => {
  await page.clock.install();
  await table.open('deal=1');
  await expectSound(table);
  expect((await heard(page)).session).toBe('ambient');

  await page.evaluate(() => window.heard.context.suspend());
  await expectSound(table);
  expect((await heard(page)).state).toBe('running');

  await page.clock.fastForward(10_000);
  await expect.poll(async () => (await heard(page)).state).toBe('suspended');
  await expectSound(table);
});

test('a context that has been in the background is replaced at the next tap', async ({
  table,
  page,
}) => {
  await table.open('deal=1');
  await expectSound(table);
  await page.evaluate(async () => {
    // As on iOS, this one will never wake again.
    const { context } = window.heard;
    await context.suspend();
    context.resume = () => new Promise(() => undefined);
    for (const hidden of [true, false]) {
      Object.defineProperty(document, 'hidden', { value: hidden, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }
  });
  await expectSound(table);
});

test.describe('on a touch screen', () => {
  test.use({ hasTouch: true });

  test('a move vibrates until Haptics is switched off', async ({ table, page }) => {
    await table.open('deal=1');
    await turnStock(table);
    const { vibrations } = await heard(page);
    expect(vibrations).toBeGreaterThan(0);
    await inSettings(table, (sheet) => sheet.getByRole('switch', { name: /^Haptics/ }).uncheck());
    await turnStock(table);
    expect((await heard(page)).vibrations).toBe(vibrations);
  });

  test('a browser with no audio or vibration plays on, and says so', async ({ table, page }) => {
    await table.open('deal=1');
    await page.addInitScript(() => (window.AudioContext = navigator.vibrate = undefined));
    await table.saved();
    await table.reload();
    await turnStock(table);
    await table.menu('Settings');
    await expect(table.dialog).toContainText('cannot vibrate');
  });

  test('Firefox, whose `vibrate` does nothing, is offered no switch for it', async ({
    table,
    page,
  }) => {
    await page.addInitScript(() =>
      Object.defineProperty(navigator, 'userAgent', { value: 'Android Gecko/140.0 Firefox/140.0' }),
    );
    await table.open('deal=1');
    await table.menu('Settings');
    await expect(table.dialog).toContainText('cannot vibrate');
  });
});
