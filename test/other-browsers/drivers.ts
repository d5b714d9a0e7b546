// Playwright drives only its own builds of Firefox and WebKit, so these speak WebDriver to Debian's.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { serve } from '../support/server.ts';

const PHONE = { width: 390, height: 844 };

const moveTo = (point) => ({ type: 'pointerMove', duration: 0, ...point });

/** A stroke presses at its first point. If it has a second, it goes there before it lets go. */
const stroke = ([first, last]) => [
  moveTo(first),
  { type: 'pointerDown', button: 0 },
  ...(last ? [{ x: first.x + 15, y: first.y + 15 }, last].map(moveTo) : []),
  { type: 'pointerUp', button: 0 },
];

const byMouse = (strokes) => ({
  actions: [{ type: 'pointer', id: 'mouse', actions: strokes.flatMap(stroke) }],
});

/** Firefox, over WebDriver BiDi. Node 20 has `WebSocket` only with --experimental-websocket. */
export async function firefox() {
  const profile = mkdtempSync(join(tmpdir(), 'klondike-'));
  const child = spawn('firefox-esr', [
    '--headless',
    '--profile',
    profile,
    '--remote-debugging-port=0',
  ]);
  const address = await new Promise((resolve, reject) => {
    child.on('error', reject);
    child.stderr.on('data', (text) => /ws:\S+/.test(text) && resolve(/ws:\S+/.exec(text)[0]));
  });
  const socket = new WebSocket(`${address}/session`);
  await once(socket, 'open');
  const waiting = [];
  socket.onmessage = ({ data }) => waiting[JSON.parse(data).id]?.(JSON.parse(data));
  async function send(method, params) {
    const reply = await new Promise((resolve) =>
      socket.send(JSON.stringify({ id: waiting.push(resolve) - 1, method, params })),
    );
    if (reply.type === 'error' || reply.result.type === 'exception')
      throw new Error(JSON.stringify(reply));
    return reply.result;
  }
  const { capabilities } = await send('session.new', { capabilities: {} });
  const { context } = await send('browsingContext.create', { type: 'tab' });
  await send('browsingContext.setViewport', { context, viewport: PHONE });
  return {
    version: `Firefox ${capabilities.browserVersion}`,
    open: (url) => send('browsingContext.navigate', { context, url, wait: 'complete' }),
    evaluate: async (expression) =>
      (await send('script.evaluate', { expression, target: { context }, awaitPromise: true }))
        .result.value,
    pointer: (strokes) => send('input.performActions', { context, ...byMouse(strokes) }),
    screenshot: async () => (await send('browsingContext.captureScreenshot', { context })).data,
    async close() {
      child.kill();
      await once(child, 'exit');
      rmSync(profile, { recursive: true, maxRetries: 5 });
    },
  };
}

/** WebKitGTK, over classic WebDriver, on a display of its own. */
export async function webkit() {
  const display = spawn('Xvfb', ['-displayfd', '1', '-screen', '0', '1024x1024x24']);
  await once(display, 'spawn');
  const [number] = await once(display.stdout, 'data');
  const spare = await serve();
  spare.close();
  const driver = spawn('WebKitWebDriver', [`--port=${new URL(spare.url).port}`], {
    env: {
      ...process.env,
      DISPLAY: `:${Number(number)}`,
      GDK_BACKEND: 'x11',
      LANGUAGE: 'en_GB',
      WEBKIT_SKIA_ENABLE_CPU_RENDERING: '1',
    },
    stdio: 'ignore',
  });
  await once(driver, 'spawn');
  async function send(path, body, method = body ? 'POST' : 'GET') {
    const response = await fetch(spare.url + path, { method, body: body && JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(JSON.stringify(value));
    return value;
  }
  await expect(() => send('status')).toPass({ timeout: 20_000 });
  const { sessionId, capabilities } = await send('session', { capabilities: {} });
  const session = `session/${sessionId}`;
  const evaluate = (expression) =>
    send(`${session}/execute/sync`, { script: `return ${expression}`, args: [] });
  const frame = await evaluate('outerHeight - innerHeight');
  await send(`${session}/window/rect`, { x: 0, y: 0, ...PHONE, height: PHONE.height + frame });
  return {
    version: `WebKitGTK ${capabilities.browserVersion}`,
    open: (url) => send(`${session}/url`, { url }),
    evaluate,
    pointer: (strokes) => send(`${session}/actions`, byMouse(strokes)),
    screenshot: () => send(`${session}/screenshot`),
    async close() {
      await send(session, undefined, 'DELETE').catch(() => undefined);
      driver.kill();
      display.kill();
    },
  };
}

/** A page of Playwright's Chromium in the same form, to compare the others with. */
export const chromium = (page) => ({
  version: `Chromium ${page.context().browser().version()}`,
  open: (url) => page.goto(url),
  evaluate: (expression) => page.evaluate(expression),
  async pointer(strokes) {
    for (const [first, last] of strokes) {
      await page.mouse.move(first.x, first.y);
      await page.mouse.down();
      if (last) await page.mouse.move(last.x, last.y, { steps: 2 });
      await page.mouse.up();
    }
  },
  screenshot: async () => (await page.screenshot()).toString('base64'),
  close: () => page.close(),
});
