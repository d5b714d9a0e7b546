import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as wait } from 'node:timers/promises';
import { serve } from './server.ts';

/** Presses at the first point, and lets go at the last. */
const stroke = ([first, ...others]) => ({
  actions: [
    {
      type: 'pointer',
      id: 'mouse',
      actions: [
        { type: 'pointerMove', ...first },
        { type: 'pointerDown', button: 0 },
        ...others
          .flatMap((point) => [{ x: first.x + 15, y: first.y + 15 }, point])
          .map((point) => ({ type: 'pointerMove', ...point })),
        { type: 'pointerUp', button: 0 },
      ],
    },
  ],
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
  await send('browsingContext.setViewport', { context, viewport: { width: 390, height: 844 } });
  return {
    version: `Firefox ${capabilities.browserVersion}`,
    open: (url) => send('browsingContext.navigate', { context, url, wait: 'complete' }),
    evaluate: async (expression) =>
      (await send('script.evaluate', { expression, target: { context }, awaitPromise: false }))
        .result.value,
    pointer: (points) => send('input.performActions', { context, ...stroke(points) }),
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
  const spare = await serve();
  spare.close();
  const args = ['--auto-servernum', 'WebKitWebDriver', `--port=${new URL(spare.url).port}`];
  const child = spawn('xvfb-run', args, { detached: true, stdio: 'ignore' });
  async function send(method, path, body) {
    const response = await fetch(spare.url + path, { method, body: body && JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(JSON.stringify(value));
    return value;
  }
  for (let tries = 0; tries < 100 && !(await send('GET', 'status').catch(() => false)); tries++)
    await wait(200);
  const { sessionId, capabilities } = await send('POST', 'session', { capabilities: {} });
  const session = `session/${sessionId}`;
  return {
    version: `WebKitGTK ${capabilities.browserVersion}`,
    open: (url) => send('POST', `${session}/url`, { url }),
    evaluate: (expression) =>
      send('POST', `${session}/execute/sync`, { script: `return ${expression}`, args: [] }),
    pointer: (points) => send('POST', `${session}/actions`, stroke(points)),
    screenshot: () => send('GET', `${session}/screenshot`),
    async close() {
      await send('DELETE', session).catch(() => undefined);
      process.kill(-child.pid);
    },
  };
}
