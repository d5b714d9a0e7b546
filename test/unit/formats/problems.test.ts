import { expect, it } from 'vitest';
import { parseBoard } from '../../../src/engine/board-reader.ts';
import { parseGame } from '../../../src/engine/link.ts';
import { DEFAULT_RULES } from '../../../src/engine/rules.ts';
import { describeProblem, excerpt } from '../../../src/text/problems.ts';
import { DEAL_1 } from '../../support/boards.ts';

it.each([
  ['hello', 'no deal number'],
  ['0', '“0” is not a deal number. Deals run from 1 to 999,999,999.'],
  ['deal=1&draw=2', '“draw” cannot be “2”. It can be: 1, 3.'],
  ['deal=1&time=soon', '“soon”'],
  ['deal=1&deal=2', '“deal”'],
  ['deal=1&moves=s.KD-1', 'Move 2, “KD-1”, is illegal.'],
  ['deal=1&moves=s.x', 'Move 2, “X”, is not a move.'],
  [`deal=1&moves=${'s.'.repeat(20_001)}`, 'too many moves. It can hold 20,000.'],
])('names what is wrong with a link (%#)', (text, words) => {
  expect(describeProblem(parseGame(text, DEFAULT_RULES, DEFAULT_RULES).problem)).toContain(words);
});

it.each([
  ['9D\n', '9X\n', 'Line 2: “9X” is not a card.'],
  ['9D\n', 'AS\n', 'Line 3: AS is a duplicate card.'],
  ['9D\n', ':\n', 'Missing from the board: 9D'],
  ['9D\n', '', 'Columns found: 6. A board needs 7'],
  ['<4C> AS', '4C AS', 'Line 3: AS cannot lie face up on 4C.'],
  ['<4C> AS', '4C <AS>', 'Line 3: AS is face down, so'],
  ['Talon:', '', 'no “Talon:” line'],
  ['9D\n', 'Talon:\n9D\n', 'Line 2: “TALON” is there twice'],
  ['9D\n', ' '.repeat(70_000), 'too large'],
])('names what is wrong with a board (%#)', (from, to, words) => {
  const { problem } = parseBoard(DEAL_1.replace(from, to), DEFAULT_RULES);
  expect(describeProblem(problem)).toContain(words);
});

it('quotes input briefly, whole characters only, and without control codes', () => {
  expect(excerpt('x'.repeat(1000))).toBe(`${'x'.repeat(24)}…`);
  expect(excerpt('🂡'.repeat(30))).toBe(`${'🂡'.repeat(24)}…`);
  expect(excerpt('\x1b[2J\u202e')).toBe('\ufffd[2J\ufffd');
});
