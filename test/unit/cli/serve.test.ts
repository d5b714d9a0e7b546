import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { brotliCompressSync, gzipSync } from 'node:zlib';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { klondike, sink } from './klondike.ts';

const SCRIPT = 'console.log("the app")';
const FILES = {
  'app/index.html': '<title>Klondike</title>',
  'app/manifest.webmanifest': '{}',
  'app/sw.js': '',
  'app/icon.svg': '<svg/>',
  'app/assets/main-1a2b.js': SCRIPT,
  'app/assets/main-1a2b.js.br': brotliCompressSync(SCRIPT),
  'app/assets/main-1a2b.js.gz': gzipSync(SCRIPT),
  'app-notes.txt': 'outside',
};

const folder = mkdtempSync(join(tmpdir(), 'klondike-'));
const appFolder = join(folder, 'app');
const control = new AbortController();
let address;
let serving;

beforeAll(async () => {
  mkdirSync(join(appFolder, 'assets'), { recursive: true });
  for (const [name, contents] of Object.entries(FILES)) writeFileSync(join(folder, name), contents);
  const printed = await new Promise((resolve) => {
    const host = { appFolder, signal: control.signal, stdout: sink(resolve) };
    serving = klondike('serve --port 0', host);
  });
  address = new URL(/http:\S+/.exec(printed)[0]);
});

afterAll(async () => {
  control.abort();
  await serving;
  rmSync(folder, { recursive: true });
});

/** Sends a path exactly as it is written, which `fetch` would not. */
async function get(path, headers = {}, method = 'GET') {
  const sent = request(address, { path, headers, method, agent: false }).end();
  const [response] = await once(sent, 'response');
  return { status: response.statusCode, ...response.headers, body: await buffer(response) };
}

it('listens on loopback', () => {
  expect(address.hostname).toBe('127.0.0.1');
});

it('listens where --host says', async () => {
  const printed = await new Promise((resolve) => {
    const host = { appFolder, signal: control.signal, stdout: sink(resolve) };
    void klondike('serve --port 0 --host localhost', host);
  });
  expect(printed).toMatch(/http:\/\/localhost:\d+\//);
});

it('tells browsers not to guess a file’s type', async () => {
  expect(await get('/')).toMatchObject({ 'x-content-type-options': 'nosniff' });
});

it.each([
  ['/', 'text/html;charset=utf-8', 'no-cache'],
  ['/manifest.webmanifest', 'application/manifest+json', 'no-cache'],
  ['/sw.js', 'text/javascript', 'no-cache'],
  ['/icon.svg', 'image/svg+xml', 'no-cache'],
  ['/assets/main-1a2b.js', 'text/javascript', 'public, max-age=31536000, immutable'],
])('sends %s with its type and caching', async (path, type, caching) => {
  expect(await get(path)).toMatchObject({
    status: 200,
    'content-type': type,
    'cache-control': caching,
  });
});

it.each([
  ['gzip, br', 'br', '.br'],
  ['gzip', 'gzip', '.gz'],
  ['identity', undefined, ''],
])('sends what the build compressed to a browser that accepts %s', async (accepted, used, end) => {
  const response = await get('/assets/main-1a2b.js', { 'accept-encoding': accepted });
  expect(response['content-encoding']).toBe(used);
  expect(response).toMatchObject({
    vary: 'Accept-Encoding',
    'content-type': 'text/javascript',
    body: Buffer.from(FILES[`app/assets/main-1a2b.js${end}`]),
  });
});

it('confirms a file that has not changed', async () => {
  expect((await get('/', { 'if-none-match': (await get('/')).etag })).status).toBe(304);
});

it.each([
  '/../app-notes.txt',
  '/%2e%2e/app-notes.txt',
  '/..%2fapp-notes.txt',
  '/assets/',
  '/assets/gone.js',
  '/%00',
  '/%zz',
])('has nothing at %s, and does not let that be cached', async (path) => {
  const response = await get(path);
  expect([response.status, response['cache-control']]).toEqual([404, undefined]);
});

it('survives a backwards range, and only reads', async () => {
  expect((await get('/', { range: 'bytes=9-2' })).status).toBe(200);
  expect((await get('/', {}, 'POST')).status).toBe(405);
});

it('says when the port is in use, or the app is not built', async () => {
  expect(await klondike(['serve', '--port', address.port], { appFolder })).toMatchObject({
    status: 2,
    err: expect.stringContaining('the port is in use'),
  });
  expect((await klondike('serve --port 0', { appFolder: folder })).err).toContain('no built app');
});
