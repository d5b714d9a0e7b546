import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { contrast } from '../support/contrast.ts';

const [light, dark] = readFileSync('src/ui/tokens.css', 'utf8')
  .match(/:root[^{]*\{[^}]*\}/g)
  .map((rule) =>
    Object.fromEntries(
      [...rule.matchAll(/--([\w-]+): (.*);/g)].map(([, name, value]) => [name, value]),
    ),
  );

/** A gradient gives each of its colours. */
const coloursOf = (value) =>
  value
    .match(/#\w+/g)
    .map((hex) =>
      (hex.length === 4 ? hex.replace(/\w/g, '$&$&') : hex)
        .match(/\w\w/g)
        .map((part) => parseInt(part, 16)),
    );

const SURFACES = ['surface', 'surface-raised', 'surface-sunken'];
const PAIRS = [
  ...['ink', 'ink-soft', 'accent', 'good', 'danger'].flatMap((ink) =>
    SURFACES.map((ground) => [ink, ground, 4.5]),
  ),
  ...SURFACES.map((ground) => ['line-strong', ground, 3]),
  ['on-accent', 'accent', 4.5],
  ['on-good', 'good', 4.5],
  ['on-gold', 'gold-fill', 4.5],
  ['on-table', 'felt-fill', 4.5],
  ['on-table-soft', 'felt-fill', 4.5],
  ['gold', 'felt', 4.5],
];

describe.each([
  ['light', light],
  ['dark', { ...light, ...dark }],
])('the %s palette', (_, tokens) => {
  it.each(PAIRS)('has %s on %s at a contrast of %d or more', (ink, ground, least) => {
    for (const colour of coloursOf(tokens[ground]))
      expect(contrast(coloursOf(tokens[ink])[0], colour)).toBeGreaterThanOrEqual(least);
  });
});
