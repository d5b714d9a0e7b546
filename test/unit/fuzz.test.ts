// Whatever a reader is given, it answers with a value or a named problem.
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { readOpening } from '../../src/engine/opening.ts';
import { DEFAULT_RULES } from '../../src/engine/rules.ts';
import { DEFAULT_SETTINGS } from '../../src/settings/settings.ts';
import { makeSavedGame, parseSavedGame } from '../../src/storage/game-format.ts';
import { parseSavedEntry } from '../../src/storage/result-format.ts';
import { parseSavedSettings } from '../../src/storage/settings-format.ts';
import { describeProblem } from '../../src/text/problems.ts';
import { MIXED } from '../support/boards.ts';
import { rows } from '../support/data.ts';
import { fixture } from '../fixtures/fixtures.ts';

const RUNS = { seed: 9, numRuns: Number(process.env.FUZZ_RUNS ?? 1500) };

const scrap = fc.oneof(
  fc.string({ unit: 'binary', maxLength: 4 }),
  fc.constantFrom(
    '%',
    '%ff',
    '&',
    '=',
    '#',
    '.',
    '\n',
    '<',
    '>',
    ':',
    ' ',
    '10',
    '-f',
    'deal=',
    'Talon:',
    '__proto__',
  ),
);

/** A good text with a few stretches cut out or replaced. */
const spoiledText = (text) =>
  fc
    .array(fc.tuple(fc.nat(text.length), fc.nat(6), scrap), { minLength: 1, maxLength: 4 })
    .map((edits) =>
      edits.reduce((rest, [at, cut, put]) => rest.slice(0, at) + put + rest.slice(at + cut), text),
    );

/** A good object with one field, at any depth, replaced by anything. */
const spoiledValue = (value) =>
  fc.constantFrom(...Object.keys(value)).chain((key) => {
    const field = value[key];
    const deeper =
      typeof field === 'string'
        ? [spoiledText(field)]
        : Object.keys(field ?? {}).length
          ? [spoiledValue(field)]
          : [];
    const anything = fc.anything({ withBigInt: true, withDate: true, withMap: true });
    return fc
      .oneof(anything, ...deeper)
      .map((other) => Object.assign(structuredClone(value), { [key]: other }));
  });

function checkOpening(text) {
  const opening = readOpening(text, DEFAULT_RULES);
  if (opening.ok) expect(['game', 'challenge', 'daily']).toContain(opening.value.kind);
  else expect(describeProblem(opening.problem)).toMatch(/^(?!.*undefined).{10,200}$/su);
}

it.each([
  ['links', spoiledText(`https://example.org/#${rows('games')[0].game.slice(0, 160)}`)],
  ['board text', spoiledText(MIXED)],
  ['any text', fc.array(scrap, { maxLength: 30 }).map((parts) => parts.join(''))],
])('reads spoiled %s', (_, texts) => fc.assert(fc.property(texts, checkOpening), RUNS));

it.each([
  '1',
  '1 ',
  '%25',
  '#',
  'deal=',
  '#deal',
  '&amp;',
  '.',
  '<',
  ' ',
  'deal=1&moves=s',
  'talon ',
])('reads a great many of “%s” without hanging', (part) => checkOpening(part.repeat(200_000)));

it.each([
  [
    'games',
    parseSavedGame,
    fixture('game-1'),
    (game) => expect(parseSavedGame(makeSavedGame(game)).ok).toBe(true),
  ],
  [
    'settings',
    parseSavedSettings,
    fixture('settings-1'),
    (all) => expect(Object.keys(all)).toEqual(Object.keys(DEFAULT_SETTINGS)),
  ],
  [
    'results',
    parseSavedEntry,
    fixture('results-1')[0],
    ({ at }) => expect(new Date(at).getTime()).toBe(at),
  ],
])('reads spoiled stored %s', (_, parse, good, checkValue) => {
  expect(parse(good).ok).toBe(true);
  const check = (value) => {
    const parsed = parse(value);
    if (parsed.ok) checkValue(parsed.value);
    else expect(['damaged', 'newer']).toContain(parsed.problem);
  };
  fc.assert(fc.property(fc.oneof(spoiledValue(good), fc.anything()), check), RUNS);
});
