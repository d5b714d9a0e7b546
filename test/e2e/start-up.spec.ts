import { stepOf } from '../support/data.ts';
import { expect, test } from './fixtures.ts';

test.use({ serviceWorkers: 'allow' });

const START = stepOf('deal=1').position;

/** Each optional feature: what has it, and its name there. */
const FEATURES = {
  BroadcastChannel: ['window', 'BroadcastChannel'],
  IndexedDB: ['window', 'indexedDB'],
  'service worker': ['navigator', 'serviceWorker'],
  'Web Locks': ['navigator', 'locks'],
  Worker: ['window', 'Worker'],
  audio: ['window', 'AudioContext'],
  clipboard: ['navigator', 'clipboard'],
  share: ['navigator', 'share'],
};

function spoil([how, features]) {
  function refuse() {
    throw new DOMException('The operation is insecure.', 'SecurityError');
  }
  for (const [owner, name] of features) {
    Reflect.deleteProperty(window[owner], name);
    Reflect.deleteProperty(Object.getPrototypeOf(window[owner]), name);
    // A constructor or a method throws when it is called, and the others when they are read.
    const isCalled = /^([A-Z]|share)/.test(name);
    const property = isCalled ? { value: refuse } : { get: refuse };
    if (how === 'throwing') Object.defineProperty(window[owner], name, property);
  }
}

/** No feature stands in for another of its group, so each group is taken away at once. */
const GROUPS = [
  ['IndexedDB', 'clipboard'],
  ['Worker', 'Web Locks', 'share'],
  ['service worker', 'BroadcastChannel', 'audio'],
];

for (const names of GROUPS) {
  for (const how of ['missing', 'throwing']) {
    test(`with ${names.join(', ')} ${how}, the game starts and plays`, async ({ page, table }) => {
      await page.addInitScript(spoil, [how, names.map((name) => FEATURES[name])]);
      await table.open('deal=1');
      await table.shows(await table.tap(START, ['AS-f', 's']));
      if (names.includes('IndexedDB')) await expect(table.notice).toContainText(/saved/);
      if (names.includes('Worker')) {
        await table.action('Hint').click();
        await expect(table.notice).toContainText('could not be loaded');
      }
      if (names.includes('clipboard') || names.includes('share')) {
        await table.menu('Share');
        await table.dialog.locator('link-box .primary').click();
        // With neither way to pass it on, the link is selected, to be copied by hand.
        if (names.includes('clipboard'))
          await expect(table.dialog.getByRole('textbox', { name: 'Link' })).toBeFocused();
        else await expect(table.dialog.locator('link-box .remark')).toContainText('copied');
      }
    });
  }
}

test('with none of them, a first visit is dealt a game, and then another', async ({
  page,
  table,
}) => {
  await page.addInitScript(spoil, ['throwing', Object.values(FEATURES)]);
  await table.open();
  const first = await table.cards();
  await table.action('New game').click();
  await expect.poll(() => table.cards()).not.toEqual(first);
});

test('a browser that cannot adopt style sheets, as Safari 16.0, still gets every style', async ({
  page,
  table,
}) => {
  await table.open('deal=1');
  const place = await table.pile('column-7').boundingBox();
  await page.addInitScript(() => {
    delete Document.prototype.adoptedStyleSheets;
    delete ShadowRoot.prototype.adoptedStyleSheets;
    delete CSSStyleSheet.prototype.replace;
    delete CSSStyleSheet.prototype.replaceSync;
    delete Navigator.prototype.userActivation;
    delete window.OffscreenCanvas;
    delete window.requestIdleCallback;
    delete window.scheduler;
  });
  await table.saved();
  await table.reload();
  await expect(page.locator('klondike-table > style')).not.toHaveCount(0);
  await expect.poll(() => table.pile('column-7').boundingBox()).toEqual(place);
  await table.shows(await table.tap(START, ['AS-f', 's']));
  await table.menu('Settings');
});

test('only a browser that is too old gets a sentence, which needs no script', async ({
  page,
  table,
}) => {
  const sentence = page.getByText('This browser is too old');
  await table.open();
  await expect(sentence).toBeHidden();

  // A stand-in: it does not know one of the features that are asked for, and runs nothing.
  const old = await page.context().browser().newPage({ javaScriptEnabled: false });
  await old.route(table.url, async (route) => {
    const response = await route.fetch();
    const body = (await response.text()).replace('(container-type:', '(unknown:');
    await route.fulfill({ contentType: 'text/html', body });
  });
  await old.goto(table.url);
  await expect(old.getByText('This browser is too old')).toBeVisible();
  await old.close();
});

test('the page names a title, a description and a picture for link previews', async ({
  page,
  table,
}) => {
  await table.open();
  const content = (name) => page.locator(`meta[property="og:${name}"]`).getAttribute('content');
  expect(await content('title')).toContain('Klondike');
  expect(await content('description')).toContain('offline');
  await expect(page.locator('meta[name="darkreader-lock"]')).toBeAttached();
  const picture = await page.request.get(new URL(await content('image'), table.url).href);
  expect(picture.headers()['content-type']).toBe('image/png');
});

test('the cards do not wait for a language, and no English shows meanwhile', async ({
  page,
  table,
}) => {
  await page.addInitScript(() => Object.defineProperty(navigator, 'languages', { value: ['de'] }));
  let arrive;
  const held = new Promise((resolve) => (arrive = resolve));
  await page.route('**/assets/de-*', (route) => held.then(() => route.continue()));
  await table.open();
  await table.pile('stock').click();
  await expect(table.stat('moves')).toHaveText('1');
  const ink = '-webkit-text-fill-color';
  await expect(table.stat('moves')).toHaveCSS(ink, 'rgba(0, 0, 0, 0)');
  arrive();
  await expect(table.stat('moves')).not.toHaveCSS(ink, 'rgba(0, 0, 0, 0)');
  await expect(page.locator('html')).toHaveAttribute('lang', 'de');
});
