// Whatever a reader is given, it answers with what was meant or a named problem.
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { BitWriter } from '../../src/engine/bit-text.ts';
import { splitLines } from '../../src/engine/board-reader.ts';
import { DECK } from '../../src/engine/cards.ts';
import { makeLink } from '../../src/engine/link.ts';
import { pileOf, PILES } from '../../src/engine/position.ts';
import { movesTo } from '../../src/engine/record.ts';
import { makeShortLink } from '../../src/engine/short-link.ts';
import { DEFAULT_SETTINGS } from '../../src/settings/settings.ts';
import { makeSavedGame, parseSavedGame } from '../../src/storage/game-format.ts';
import { parseOldEntry } from '../../src/storage/old-result-format.ts';
import { parseSavedEntry } from '../../src/storage/result-format.ts';
import { parseSavedSettings } from '../../src/storage/settings-format.ts';
import { describeProblem } from '../../src/text/problems.ts';
import { board, DEAL_1, MIXED } from '../support/boards.ts';
import { recordOf, unwrap } from '../support/data.ts';
import { WON_GAME } from '../support/won-game.ts';
import { deckString, read, solvitaire, wrapped } from './formats/samples.ts';
import { fixture } from '../fixtures/fixtures.ts';

const RUNS = { seed: 9, numRuns: Number(process.env.FUZZ_RUNS ?? 1500) };
const TEXT_RUNS = { ...RUNS, numRuns: Number(process.env.FUZZ_RUNS ?? 600) };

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

/** What an opening asks for, as plain facts. */
function factsOf({ kind, link, start, step, number }) {
  if (link) return { kind, ...link, end: link.end.position };
  return { kind, number, start, moves: step && movesTo(step), position: step?.position };
}

/** The text that the app itself would write for an opening. */
function written({ kind, link, start, step, number }) {
  if (link) return makeShortLink(link);
  if (kind === 'step') return `#journey=${number}`;
  if (kind !== 'game') return kind === 'daily' ? '#daily' : `#puzzle=${number}`;
  const record = { start, rules: step.position.rules, moves: movesTo(step) };
  return typeof start === 'string' ? start : makeLink({ record });
}

/** What some text opens, having checked that writing it and reading again gives the same. */
function checkOpening(text) {
  const opening = read(text);
  if (!opening.ok) {
    const { problem } = opening;
    expect(describeProblem(problem)).toMatch(/^(?!.*undefined)\P{C}{10,200}$/u);
    if ('line' in problem) expect(splitLines(text)[problem.line - 1].trim()).not.toBe('');
    return undefined;
  }
  const { value } = opening;
  const position = (value.step ?? value.link?.end)?.position;
  if (position) {
    const cards = PILES.flatMap((pile) => Object.values(pileOf(position, pile)).flat());
    expect(cards.sort((a, b) => a - b)).toEqual(DECK);
  }
  if (value.kind !== 'partly-seen') {
    expect(factsOf(unwrap(read(written(value))))).toEqual(factsOf(value));
  }
  return value;
}

/** Fails if the reader refused too many of the texts for the check to mean anything. */
function fuzz(texts, check) {
  let opened = 0;
  const run = (text) => {
    const opening = checkOpening(text);
    if (!opening) return;
    opened++;
    check(opening, text);
  };
  fc.assert(fc.property(texts, run), TEXT_RUNS);
  expect(opened).toBeGreaterThan(TEXT_RUNS.numRuns / 200);
}

const LINK = `deal=26&draw=3&moves=${WON_GAME.moves.slice(0, 12).join('.')}`;
const ANSWER = { record: recordOf(LINK), name: 'Zoë', answers: { moves: 90, score: 700 } };

it('finds in a spoiled long link only a deal and moves that are written there', () => {
  fuzz(spoiledText(`https://example.org/#${LINK}&time=9`), ({ start, step }, text) => {
    const plain = text.normalize('NFKC').replace(/[^\w-]/g, '');
    expect(plain.toUpperCase()).toContain(movesTo(step).join('').toUpperCase());
    expect(plain).toContain(String(start));
  });
});

it('finds in a spoiled short link only what was sent', () => {
  const sent = makeShortLink(ANSWER);
  fuzz(
    spoiledText(`Can you beat me? https://example.org/#${sent} Good luck!`),
    ({ link }, text) => {
      if (text.includes('#play=')) expect(makeShortLink(link)).toBe(sent);
    },
  );
});

it('reads any bits as a short link that it can write again, or names the fault', () => {
  const signed = ([start, flags]) => {
    const bits = new BitWriter();
    bits.fixed(start, 30);
    flags.forEach((flag) => bits.flag(flag));
    return `play=1${bits.finish()}`;
  };
  const flag = fc.integer({ min: 0, max: 5 }).map((value) => value === 0);
  const flags = fc.array(flag, { minLength: 20, maxLength: 35, size: 'max' });
  fuzz(fc.tuple(fc.nat(2 ** 30 - 1), flags).map(signed), () => {});
});

it.each([
  ['board text', `Help!\n${wrapped(MIXED, 40)}\nThanks`, MIXED],
  ['a deck string', `The deck is ${deckString(board(DEAL_1))}, as the solver has it`, DEAL_1],
  ['JSON', JSON.stringify(solvitaire(board(MIXED)), null, 1), MIXED],
])('finds in spoiled %s only the cards that were meant', (_, good, meant) => {
  // A spoiled line end or bracket can truly make another board, but never another order of cards.
  const cards = (text) => text.match(/\b\w[CDHS]\b/g).join();
  fuzz(spoiledText(good), ({ start }) => expect(cards(start)).toBe(cards(meant)));
});

it('finds in any text only a number that is written there', () => {
  const texts = fc.array(scrap, { maxLength: 10 }).map((parts) => parts.join(''));
  fuzz(texts, ({ start }, text) => {
    expect(text.normalize('NFKC').replace(/\D/g, '')).toContain(String(start));
  });
});

// In quadratic time, any of these would far outlast the test's limit.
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
  'talon ',
  '\u0301\u0323',
])(
  'reads a link followed by a great many of %j',
  (part) => void checkOpening(`deal=1${part.repeat(400_000 / part.length)}`),
);

const expectRealTime = ({ at }) => expect(new Date(at).getTime()).toBe(at);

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
    fixture('backup-3').results.find(({ kind }) => kind === 'loss'),
    expectRealTime,
  ],
  ['results of version 1', parseOldEntry, fixture('results-1')[0], expectRealTime],
])('reads spoiled stored %s', (_, parse, good, checkValue) => {
  expect(parse(good).ok).toBe(true);
  const check = (value) => {
    const parsed = parse(value);
    if (parsed.ok) checkValue(parsed.value);
    else expect(['damaged', 'newer']).toContain(parsed.problem);
  };
  fc.assert(fc.property(fc.oneof(spoiledValue(good), fc.anything()), check), RUNS);
});
