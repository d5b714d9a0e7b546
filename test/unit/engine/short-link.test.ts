import fc from 'fast-check';
import { expect, it } from 'vitest';
import { BitWriter } from '../../../src/engine/bit-text.ts';
import { parseOpening } from '../../../src/engine/opening.ts';
import { movesTo } from '../../../src/engine/record.ts';
import { DEFAULT_RULES } from '../../../src/engine/rules.ts';
import { cleanName, makeShortLink, parseShortLink } from '../../../src/engine/short-link.ts';
import { recordOf, rows, unwrap } from '../../support/data.ts';
import { WON_GAME } from '../../support/won-game.ts';
import { anyGame, SEEDED } from './games.ts';

const open = (text) => parseOpening(text, DEFAULT_RULES);
const read = (link) => parseShortLink(link.slice('play='.length));
const maybe = (arbitrary) => fc.option(arbitrary, { nil: undefined });

const CHALLENGE = {
  record: recordOf(`${WON_GAME.link}&moves=${WON_GAME.moves.join('.')}`),
  name: 'Zoë',
  seconds: 184,
  unaided: true,
};
const ANSWER = {
  record: recordOf('deal=1&scoring=vegas&passes=3&moves=AS-f3.AS-f4.s.TS-5.AS-f2.AH-f'),
  name: 'さくら🂡',
  seconds: 0,
  unaided: false,
  answers: { name: 'Al', moves: 131, score: 208 },
};
const DAILY = { record: recordOf('deal=202603010&foundations=fixed'), daily: '2026-03-01' };
const FIRST = {
  isWon: false,
  isOnlyEarlier: true,
  moves: 7,
  score: -47,
  seconds: 12,
  unaided: true,
  mark: 123_456_789,
};
const LATER = { ...ANSWER, first: FIRST, answers: { ...ANSWER.answers, mark: 5, first: FIRST } };
const WRITTEN = makeShortLink(CHALLENGE);

// Links are permanent. If this fails, mend the code and leave these as they are.
it.each([
  ['play=100000qg1lkrs0en7d4altmlrutnuvvuvr3pqv1ufnvoqqje', CHALLENGE],
  ['play=1000001a2pgamc2fj12fc3prigh64gbc01s0ej010b0cl3b8', ANSWER],
  ['play=1616ug21g000m6h2', DAILY],
  ['play=2000001a2pgamc2fj12fc3prigh6nfp6l3lnj8lh42r00f03l000005lru9l8tdsq5b010b0c4sgg', LATER],
])('writes and reads %s for ever', (text, link) => {
  expect(makeShortLink(link)).toBe(text);
  expect({ ...unwrap(read(text)), end: undefined }).toEqual(link);
});

it('round-trips any game, sender and challenger, in letters and digits alone', () => {
  const mark = maybe(fc.nat(2 ** 30 - 1));
  const first = fc.record({
    isWon: fc.boolean(),
    isOnlyEarlier: fc.boolean(),
    moves: fc.nat(50_000),
    score: fc.integer({ min: -52, max: 30_000 }),
    seconds: maybe(fc.nat(999_999_999)),
    unaided: maybe(fc.boolean()),
    mark,
  });
  const sender = {
    first: fc.option(first, { nil: undefined, freq: 2 }),
    name: fc.string({ unit: 'binary' }).map((name) => cleanName(name) || undefined),
    seconds: maybe(fc.nat(999_999_999)),
    unaided: maybe(fc.boolean()),
  };
  const answers = maybe(
    fc.record({ ...sender, mark, moves: fc.nat(20_000), score: fc.nat(30_000) }),
  );
  const check = ({ start, rules, end }, extras) => {
    const link = { record: { start, rules, moves: movesTo(end) }, ...extras };
    const text = makeShortLink(link);
    expect(text).toMatch(/^play=[\da-v]+$/);
    const { end: reached, ...parsed } = unwrap(read(text));
    expect(parsed).toEqual(link);
    expect(reached.position).toEqual(end.position);
  };
  fc.assert(fc.property(anyGame, fc.record({ ...sender, answers }), check), {
    ...SEEDED,
    numRuns: 50,
  });
});

it('keeps the recorded wins within 150 characters, with a name and a time', () => {
  for (const { game } of rows('games').slice(0, 12)) {
    const link = { ...CHALLENGE, name: 'Margaret', record: recordOf(game) };
    expect(`#${makeShortLink(link)}`.length).toBeLessThanOrEqual(150);
  }
});

it('says that it was cut off, wherever that happened', () => {
  for (let length = 1; length < WRITTEN.length; length++) {
    expect(open(`https://example.org/#${WRITTEN.slice(0, length)}… Have 1 go!`)).toMatchObject({
      problem: { cause: 'cut-off' },
    });
  }
});

it('refuses a link with any one character changed or dropped', () => {
  for (let at = 'play='.length; at < WRITTEN.length; at++) {
    for (const other of ['', '0', 'k', 'v', 'z'].filter((put) => put !== WRITTEN[at])) {
      expect(read(WRITTEN.slice(0, at) + other + WRITTEN.slice(at + 1)).ok).toBe(false);
    }
  }
});

it.each([
  WRITTEN,
  `Talon: I won deal=3 in 3:04 (https://example.org/?from=chat#${WRITTEN}).`,
  `*https://example.org/#${WRITTEN}*`,
  `https://example.org/#${WRITTEN}See you`,
  `https://example.org/#${WRITTEN}やってみて`,
  `#${WRITTEN.toUpperCase()}`,
  encodeURIComponent(`https://example.org/#${WRITTEN}`),
  `#${WRITTEN.slice(0, 30)}\u200b${WRITTEN.slice(30)}`,
])('finds the challenge in paste %#', (text) => {
  expect(unwrap(open(text))).toMatchObject({ kind: 'challenge', link: CHALLENGE });
});

it('opens an answer as one, won or lost, and any other unfinished game as a position', () => {
  const kindOf = (link) => unwrap(open(makeShortLink(link))).kind;
  expect(unwrap(open(makeShortLink(ANSWER))).challenger).toEqual(ANSWER.answers);
  expect(kindOf(ANSWER)).toBe('answer');
  expect(kindOf({ ...CHALLENGE, answers: ANSWER.answers })).toBe('answer');
  expect(kindOf({ ...ANSWER, answers: undefined })).toBe('game');
});

it('carries no date that is not its deal’s', () => {
  expect(unwrap(read(makeShortLink({ ...DAILY, daily: '2026-03-02' }))).daily).toBeUndefined();
});

it('names a later version, and more moves than a link holds', () => {
  expect(read('play=3abc').problem.cause).toBe('newer-link');
  const bits = new BitWriter();
  bits.fixed(1, 30);
  bits.fixed(0, 19);
  bits.whole(20_001);
  expect(parseShortLink(`1${bits.finish()}`).problem.cause).toBe('too-many-moves');
});

it.each([
  ['  Ann \n\t Lee ', 'Ann Lee'],
  ['\x1b[2J\u202eevil', '[2Jevil'],
  ['<b>Bo</b>', '<b>Bo</b>'],
  ['می\u200cنا 👩\u200d🚀', 'می\u200cنا 👩\u200d🚀'],
  [`${'x'.repeat(19)}🂡`, 'x'.repeat(19)],
])('cleans the name %j', (name, clean) => expect(cleanName(name)).toBe(clean));

it('cleans a name that another program wrote', () => {
  const bits = new BitWriter();
  bits.fixed(1, 30);
  bits.fixed(0, 6);
  bits.fixed(2, 5);
  for (const unit of [0x1b, 0x41]) bits.fixed(unit, 8);
  bits.fixed(0, 13);
  expect(unwrap(parseShortLink(`1${bits.finish()}`)).name).toBe('A');
});
