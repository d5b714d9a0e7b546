import fc from 'fast-check';
import { expect, it } from 'vitest';
import { parseBoard } from '../../../src/engine/board-reader.ts';
import { makeBoard } from '../../../src/engine/board-writer.ts';
import { parseCard } from '../../../src/engine/cards.ts';
import { DEFAULT_RULES } from '../../../src/engine/rules.ts';
import { board, DEAL_1, MIXED } from '../../support/boards.ts';
import { anyGame, SEEDED } from './games.ts';

it('round-trips any position', () => {
  fc.assert(
    fc.property(anyGame, ({ rules, end: { position } }) => {
      const read = board(makeBoard(position), rules);
      expect(makeBoard(read)).toBe(makeBoard(position));
      expect({ ...read, foundations: [] }).toEqual({ ...position, foundations: [], recycles: 0 });
    }),
    SEEDED,
  );
});

it.each([
  ['a byte-order mark', `\ufeff${MIXED}`],
  ['Windows line ends', MIXED.replaceAll('\n', '\r\n')],
  ['old Mac line ends', MIXED.replaceAll('\n', '\r')],
  ['blank lines', `\n${MIXED.replaceAll('\n', '\n\n')}\n`],
  ['a title', `Game 12 of Klondike\n${MIXED}`],
  ['tabs', MIXED.replaceAll(' ', '\t')],
  ['lower case', MIXED.toLowerCase()],
  ['10 for T', MIXED.replace(/T(?=[CDHS])/g, '10')],
  ['suit symbols', MIXED.replace(/(?<=\w)S\b/g, '♠').replace(/(?<=\w)H\b/g, '♥\ufe0f')],
  ['a colon before each column', MIXED.replace(/^</gm, ': <')],
])('reads a board with %s', (_, text) => expect(makeBoard(board(text))).toBe(MIXED));

it.each([
  [DEAL_1.replace('9D', 'AS'), { cause: 'duplicate-card', line: 3, card: parseCard('AS') }],
  [DEAL_1.replace(' 6H', ''), { cause: 'missing-cards', cards: [parseCard('6H')] }],
  [DEAL_1.replace('<4C>', '4C'), { cause: 'bad-run', line: 3 }],
  [DEAL_1.replace(' AS', ' <AS>'), { cause: 'bad-face-down', line: 3 }],
  [DEAL_1.replace('<QD>', 'QD'), { cause: 'bad-face-down', line: 4 }],
  [
    DEAL_1.replace(' 6H', '').replace('<2H>', '<6H> <2H>'),
    { cause: 'too-many-face-down', line: 8 },
  ],
  [DEAL_1.replace('\n9D', ' 9D\n:'), { cause: 'too-much-stock', line: 1 }],
  [`${'♠'.repeat(22_000)}\n${DEAL_1}`, { cause: 'board-too-large' }],
  [DEAL_1.replace('9D', '9X'), { cause: 'bad-card', line: 2, text: '9X' }],
  [`${DEAL_1}\n:`, { cause: 'column-count', found: 8 }],
  [DEAL_1.replace('Talon:', ''), { cause: 'no-talon' }],
  [DEAL_1 + ' '.repeat(65_536), { cause: 'board-too-large' }],
])('names fault %#', (text, problem) => {
  expect(parseBoard(text, DEFAULT_RULES).problem).toMatchObject(problem);
});
