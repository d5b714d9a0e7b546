import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { makeLink, parseGame } from '../../../src/engine/link.ts';
import { parseOpening } from '../../../src/engine/opening.ts';
import { movesTo } from '../../../src/engine/record.ts';
import { DEFAULT_RULES } from '../../../src/engine/rules.ts';
import { readDeal } from '../../../src/formats/read-deal.ts';
import { DEAL_1 } from '../../support/boards.ts';
import { rows, unwrap } from '../../support/data.ts';
import { anyGame, SEEDED } from './games.ts';

const MINE = { draw: 3, scoring: 'vegas', passes: 3, foundations: 'fixed' };
const read = (text) => parseGame(text, DEFAULT_RULES, MINE);

it('round-trips any game', () => {
  fc.assert(
    fc.property(
      anyGame,
      fc.option(fc.nat(99_999), { nil: undefined }),
      ({ start, rules, end }, seconds) => {
        const link = { record: { start, rules, moves: movesTo(end) }, seconds };
        const parsed = unwrap(read(`https://example.org/cards/#${makeLink(link)}`));
        expect({ record: parsed.record, seconds: parsed.seconds }).toEqual(link);
        expect(parsed.end.position).toEqual(end.position);
      },
    ),
    SEEDED,
  );
});

it('always writes deal, draw and scoring, and the other rules only if they differ', () => {
  expect(makeLink({ record: { start: 22, rules: DEFAULT_RULES, moves: [] } })).toBe(
    'deal=22&draw=1&scoring=standard',
  );
});

it('gives a link the default rules, and a bare number the player’s', () => {
  expect(unwrap(read('#deal=22')).record.rules).toEqual(DEFAULT_RULES);
  expect(unwrap(read('22')).record.rules).toEqual(MINE);
});

describe('what people paste', () => {
  it.each([
    '  #deal=1&moves=s.TS-5  ',
    'Try this (https://example.org/#deal=1&moves=s.TS-5).',
    '#DEAL=1&MOVES=S.ts-5',
    '#deal=1&moves=s.10S-5',
    '%23deal%3D1%26moves%3Ds.TS-5',
    '%2523deal%253D1%2526moves%253Ds.TS-5',
    '#deal=1&moves=s.\u200bTS\u00ad-5',
    '<a href="https://example.org/#deal=1&moves=s.TS-5">here</a>',
    '[example.org/#deal=1…](https://example.org/#deal=1&moves=s.TS-5)',
    '#deal=1&amp;moves=s.TS-5',
    '#moves=s.TS-5&colour=blue&deal=1',
  ])('reads the link %s', (text) => {
    expect(unwrap(read(text)).record).toMatchObject({ start: 1, moves: ['s', 'TS-5'] });
  });

  it.each(['1234', '#1,234', '1 234', '1.234', '１２３４', 'Try deal #1,234!', '#deal=1,234'])(
    'reads the number %s',
    (text) => expect(unwrap(read(text)).record.start).toBe(1234),
  );
});

it.each([
  ['', { cause: 'no-deal' }],
  ['#draw=3', { cause: 'no-deal' }],
  ['#deal=0', { cause: 'bad-deal' }],
  ['1000000000', { cause: 'bad-deal' }],
  ['12.5', { cause: 'bad-deal' }],
  ['-5', { cause: 'bad-deal' }],
  ['7H', { cause: 'bad-deal' }],
  ['https://example.org/2026/', { cause: 'no-deal' }],
  ['#deal=1&time=1000000000', { cause: 'bad-time' }],
  ['#deal=1&draw=2', { cause: 'bad-rule', rule: 'draw', text: '2' }],
  ['#deal=1&time=soon', { cause: 'bad-time' }],
  ['#deal=1&deal=2', { cause: 'repeated-key', key: 'deal' }],
  ['#deal=1&moves=s.9D-2', { cause: 'illegal-move', number: 2, text: '9D-2' }],
  ['#deal=1&moves=s.s.hello', { cause: 'bad-move', number: 3 }],
])('names what is wrong with “%s”', (text, problem) =>
  expect(read(text).problem).toMatchObject(problem),
);

it.each([
  '&dr',
  '&draw=',
  '&scoring=stan',
  '&moves=s.T',
  '&moves=s.TS',
  '&moves=s.TS-',
  '&moves=s.TS-5…',
  '&moves=s.TS-5&tim',
  '&moves=s.TS-5&time=',
])('says that a link ending in %s was cut off', (ending) => {
  expect(read(`https://example.org/#deal=1${ending}`).problem.cause).toBe('cut-off');
});

it.each([
  ['#puzzle=12', 12],
  ['Try (https://example.org/#PUZZLE=3).', 3],
  ['puzzle=7', 7],
])('opens the puzzle in %s', (text, number) => {
  expect(unwrap(parseOpening(text, MINE))).toEqual({ kind: 'puzzle', number });
});

it.each(['#journey=12', '#start&journey=12&end'])('opens the step in %s', (text) => {
  expect(unwrap(parseOpening(text, MINE))).toEqual({ kind: 'step', number: 12 });
});

it.each(['0', '-1', '1.5', '12x', ''])('refuses the puzzle or step “%s”', (text) => {
  expect(parseOpening(`#journey=${text}`, MINE).problem).toEqual({ cause: 'bad-step', text });
  expect(parseOpening(`#puzzle=${text}`, MINE).problem).toEqual({ cause: 'bad-puzzle', text });
});

it.each(['#play=1&deal=3', '#deal=3&play=1', '#puzzle=1&deal=3', '#daily&deal=3'])(
  'ignores the other key in %s',
  (text) => expect(unwrap(parseOpening(text, MINE)).start).toBe(3),
);

it('reads the first and the last deal', () => {
  expect(['1', '999999999'].map((text) => unwrap(read(text)).record.start)).toEqual([
    1, 999_999_999,
  ]);
});

it('records a foundation’s number only where it is needed', () => {
  expect(unwrap(read('deal=1&moves=AS-f1.AH-f3')).record.moves).toEqual(['AS-f', 'AH-f3']);
});

it('holds 20,000 moves and no more', () => {
  expect(unwrap(read(`deal=1&moves=s${'.s'.repeat(19_999)}`)).end.count).toBe(20_000);
  expect(read(`deal=1&moves=s${'.s'.repeat(20_000)}`).problem.cause).toBe('too-many-moves');
});

it('tells a game, a challenge, the Daily and a board apart', () => {
  const texts = [
    '7',
    '#deal=7&moves=s',
    rows('games')[0].game,
    'https://example.org/#daily',
    DEAL_1,
  ];
  const openings = texts.map((text) => unwrap(readDeal(text, MINE)));
  expect(openings.map(({ kind }) => kind)).toEqual(['game', 'game', 'challenge', 'daily', 'game']);
  expect(openings[4]).toMatchObject({ start: DEAL_1, step: { position: { rules: MINE } } });
});
