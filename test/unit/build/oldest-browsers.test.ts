import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { subset } from 'semver';
import { expect, test } from 'vitest';
import {
  lackingInScript,
  namesDefinedIn,
  OLDEST_BROWSERS,
} from '../../../tools/oldest-browsers.ts';

const require = createRequire(import.meta.url);
const data = require('@mdn/browser-compat-data');
const lackingIn = (script) => lackingInScript(data, script, new Set(namesDefinedIn(script)));
const read = (file) => readFileSync(new URL(`../../../${file}`, import.meta.url), 'utf8');

test.each([
  ['RegExp("(?<=a)b")', 'lookbehind'],
  ['Object.groupBy(a, b)', 'Object.groupBy'],
  ['AbortSignal.any(a)', 'AbortSignal.any'],
  ['new CompressionStream("gzip")', 'CompressionStream'],
  ['new Intl.Segmenter()', 'Intl.Segmenter'],
  ['requestIdleCallback(a)', 'requestIdleCallback'],
  ['scheduler.yield()', 'scheduler.yield'],
  ['a.isSubsetOf(b)', '.isSubsetOf()'],
  ['a.showPopover()', '.showPopover()'],
  ['a`p{color:color-mix(in srgb,red,var(--a))}`', 'color-mix'],
  ['a`p{anchor-name:--a}`', 'anchor-name'],
  ['a`p{height:2lh}`', 'lh'],
  ['a`p:popover-open{top:0}`', 'popover-open'],
  ['a`@starting-style{p{top:0}}`', 'starting-style'],
])('%s is found to be too new', (script, name) => {
  expect(lackingIn(script)).toContain(name);
});

test.each([
  'a.toSorted().findLast(b); structuredClone(a); URL.createObjectURL(a); AbortSignal.timeout(1)',
  'class A { union() {} }; new A().union()',
  'a`@container (min-width:1px){p:has(a){height:1dvh;-webkit-user-select:none;user-select:none}}`',
])('%s passes', (script) => {
  expect(lackingIn(script)).toEqual([]);
});

test.each(['README.md', 'index.html'])('%s names the oldest browsers', (file) => {
  const text = read(file).toLowerCase().replace(/\s+/g, ' ');
  for (const each of Object.entries(OLDEST_BROWSERS)) expect(text).toContain(each.join(' '));
});

test('every version of Node that the package allows is one that its tools allow', () => {
  const { node } = JSON.parse(read('package.json')).engines;
  const stricter = Object.entries(JSON.parse(read('package-lock.json')).packages).filter(
    ([, { engines, os }]) => engines?.node && !os && !subset(node, engines.node),
  );
  expect(stricter.map(([name, { engines }]) => `${name} ${engines.node}`)).toEqual([]);
});
