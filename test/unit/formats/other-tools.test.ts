import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { makeBoard } from '../../../src/engine/board-writer.ts';
import { parseOpening } from '../../../src/engine/opening.ts';
import { DEFAULT_RULES } from '../../../src/engine/rules.ts';
import { readDeal } from '../../../src/formats/read-deal.ts';
import { describeProblem } from '../../../src/text/problems.ts';
import { board, DEAL_1, MIXED } from '../../support/boards.ts';
import { unwrap } from '../../support/data.ts';
import { anyGame, SEEDED } from '../engine/games.ts';
import { boardIn, deckString, read, solverBoard, solverDiagram, solvitaire } from './samples.ts';

describe('a deck string', () => {
  const deck = deckString(board(DEAL_1));
  const inLines = deck.replace(/.{70}/g, '$&\n');

  it('starts a game from our own board text', () => {
    expect(deck.slice(0, 9)).toBe('092041122');
    expect(unwrap(read(deck))).toMatchObject({ kind: 'game', start: DEAL_1 });
  });

  it.each([
    `KlondikeSolver /DC 3 /D ${deck} /S 5000`,
    `7\t${deck}\t3\tunlimited`,
    `"${deck}".`,
    deck.replace(/.../g, '$&, '),
    `Draw 3\n${inLines.replace(/^/gm, '> ')}\nThanks`,
    `${deck}\n${deck}`,
    `${deck}\n${solverBoard(board(DEAL_1))}`,
    `${deck}\n${solverDiagram(board(DEAL_1))}\n\nMinimal solution in 120 moves. Took 52 ms.`,
    `${deck}\n${MIXED}`,
    `Deal: ${deck}\n\n  A    B    C\n+9D   4C   QD\n     +AS   TD\n 9D AS JC 6D JH AH JD\nMoves: @@AH`,
  ])('is found in paste %#', (text) => expect(boardIn(text)).toBe(DEAL_1));

  it.each([
    [`\n${deck.slice(1)}`, { cause: 'deck-length', line: 2, found: 155 }],
    [`${deck}1`, { cause: 'deck-length', found: 157 }],
    [deck.slice(0, 60), { cause: 'deck-length', found: 60 }],
    [`142${deck.slice(3)}`, { cause: 'bad-card', text: '142' }],
    [`002${deck.slice(3)}`, { cause: 'bad-card', text: '002' }],
    [`090${deck.slice(3)}`, { cause: 'bad-card', text: '090' }],
    [`${inLines.slice(0, -3)}095`, { cause: 'bad-card', line: 3, text: '095' }],
    [`${inLines.slice(0, -3)}092`, { cause: 'duplicate-card', line: 3 }],
    [`${deck}\n${deck.slice(3)}092`, { cause: 'second-deal', line: 2 }],
  ])('names fault %#', (text, problem) => expect(boardIn(text)).toMatchObject(problem));
});

describe.each([solverBoard, solverDiagram])('Klondike-Solver’s output (%#)', (print) => {
  it('holds any position', () => {
    const check = ({ end: { position } }) => {
      expect(boardIn(print(position))).toBe(makeBoard(position));
    };
    fc.assert(fc.property(anyGame, check), { ...SEEDED, numRuns: 30 });
  });

  it('is found in a message, and has its faults named', () => {
    const text = `It says:\n${print(board(MIXED)).replace(/^/gm, '> ')}\nImpossible. Took 3 ms.`;
    expect(boardIn(text)).toBe(MIXED);
    expect(boardIn(text.replace('8S', '8X'))).toMatchObject({ cause: 'bad-card', text: '8X' });
  });
});

it.each([
  ['https://greenfelt.net/klondike3?game=123', 1, 3],
  ['https://greenfelt.net/klondike?game=123', 3, 1],
  ['GreenFelt 123 draw 3', 1, 3],
  ['GreenFelt 123, turn-1', 3, 1],
  ['3-card GreenFelt 123', 1, 3],
  ['GreenFelt 123', 3, 3],
  ['GreenFelt 123 in draw 1 or draw 3', 3, 3],
  [`KlondikeSolver /DC 3 /D ${deckString(board(DEAL_1))}`, 1, 3],
  [`Klondike.exe -D 3 ${deckString(board(DEAL_1))}`, 1, 3],
  [`Stuck in Draw 3:\n${DEAL_1}`, 1, 3],
  [`${DEAL_1}\nDraw 3 times and move 3H`, 1, 1],
  ['Deal 22, Draw 3', 1, 3],
  ['deal 3 turn 1', 3, 1],
  ['Draw 3! #deal=22', 3, 1],
])('takes the draw that is named, or else the player’s (%#)', (text, own, draw) => {
  const { step } = unwrap(readDeal(text, { ...DEFAULT_RULES, draw: own }));
  expect(step.position.rules.draw).toBe(draw);
});

describe('Solvitaire’s JSON', () => {
  const [fresh, mixed] = [DEAL_1, MIXED].map((text) => solvitaire(board(text)));
  const pretty = JSON.stringify(fresh, null, 1);
  const lineOf = (text) => pretty.slice(0, pretty.indexOf(text)).split('\n').length;

  it('holds any position', () => {
    const check = ({ end: { position } }) => {
      expect(boardIn(JSON.stringify(solvitaire(position)))).toBe(makeBoard(position));
    };
    fc.assert(fc.property(anyGame, check), { ...SEEDED, numRuns: 30 });
  });

  it.each([
    JSON.stringify({ 'tableau piles': fresh['tableau piles'], stock: fresh.stock }),
    pretty.replace(/"([AJQK])/g, (_, rank) => `"${{ A: 1, J: 11, Q: 12, K: 13 }[rank]}`),
    `## My deal\n${pretty}`,
    pretty.replace(/[cdhs]"/g, (end) => end.toUpperCase()),
    JSON.stringify({ ...fresh, stock: fresh.stock.map((card) => card.toLowerCase()) }),
    JSON.stringify({ seed: 7, rules: { draw: [3] }, ...fresh, waste: null }),
    `Can you solve it?\n\`\`\`json\n${pretty.replace(/^/gm, '> ')}\n\`\`\`\nThanks {Al}`,
    pretty.replace(/"([^"]*)"/g, '“$1”').replaceAll(']', ',]'),
  ])('is read as a fresh deal (%#)', (text) => expect(boardIn(text)).toBe(DEAL_1));

  it('has its foundations under either name, flat or not', () => {
    const { foundation, ...rest } = mixed;
    for (const foundations of [foundation, foundation.flat(), foundation.flat().reverse()]) {
      expect(boardIn(JSON.stringify({ ...rest, foundations }))).toBe(MIXED);
    }
  });

  it.each([
    [pretty.replace('"JC"', '"JX"'), { cause: 'bad-card', line: lineOf('JC'), text: 'JX' }],
    [pretty.replace('"JC"', '"AS"'), { cause: 'duplicate-card', line: lineOf('JC') }],
    [pretty.replace('"JC"', '"Jc"'), { cause: 'bad-face-down', line: lineOf('JC') }],
    [pretty.replace('"6H",', ''), { cause: 'missing-cards' }],
    [pretty.slice(0, pretty.indexOf('"JC"') + 4), { cause: 'bad-json', line: lineOf('JC') }],
    [pretty.replace('"JC"', '["JC"]'), { cause: 'bad-json', line: lineOf('JC') }],
    [JSON.stringify({ ...fresh, stock: [fresh.stock] }), { cause: 'bad-json', line: 1 }],
    ['{\n"tableau piles": {"count": 7}}', { cause: 'bad-json', line: 2 }],
    ['{"piles": 7}', { cause: 'bad-json', line: 1 }],
    [pretty.replace('"JC"', '"14C"'), { cause: 'bad-card', text: '14C' }],
    [pretty.replace('"4c"', '"##"'), { cause: 'solvitaire-hides' }],
    ['--- Tableau Piles -------\n9D\t##\t##\n\tAS\t##\n', { cause: 'solvitaire-hides' }],
    [pretty + pretty, { cause: 'repeated-line' }],
  ])('names fault %#', (text, problem) => expect(boardIn(text)).toMatchObject(problem));
});

describe('a GreenFelt number', () => {
  /** The published method, step by step and in big integers. */
  function deckOf(number) {
    const deck = [1, 2, 3, 4].flatMap((suit) =>
      Array.from({ length: 13 }, (_, rank) => `${rank + 1}${suit}`.padStart(3, '0')),
    );
    let x = BigInt(number);
    for (let round = 0; round < 7; round++) {
      for (let j = 0; j < 52; j++) {
        x = (16807n * x) % 2147483647n;
        [deck[j], deck[Number(x % 52n)]] = [deck[Number(x % 52n)], deck[j]];
      }
    }
    return deck.reverse().join('');
  }

  it.each([
    ['GreenFelt 1', 1],
    ['greenfelt9999999999', 9_999_999_999],
    ['See https://greenfelt.net/klondike?game=1234567890&x=2, in 5 minutes.', 1_234_567_890],
    ['https://greenfelt.net/klondike3?game=77.', 77],
    ['Green Felt Klondike, draw 3, game #12,345,678!', 12_345_678],
    ['4321 on GreenFelt', 4321],
    ['lonelybot greenfelt 5', 5],
  ])('is read from %s', (text, number) => {
    expect(unwrap(read(text)).start).toBe(unwrap(read(deckOf(number))).start);
  });

  it.each([
    'GreenFelt',
    'GreenFelt 0',
    'GreenFelt -5',
    'GreenFelt 12.5',
    'GreenFelt 12x',
    'GreenFelt 12 or 13',
    'GreenFelt 12345678901',
    'https://greenfelt.net/fortythieves?game=5',
  ])('is not read from %s', (text) => expect(boardIn(text)).toEqual({ cause: 'bad-greenfelt' }));
});

describe('another program’s number', () => {
  it.each([
    ['klondike-solver 338', 'klondike-solver'],
    ['PySolFC game #00000000000000032000', 'PySolFC'],
    ['PySol deal=32000', 'PySol'],
    ['KPatience: 12', 'KPatience'],
    ['Game 617 of Microsoft Solitaire', 'Microsoft'],
    ['lonelybot default 5', 'lonelybot'],
    ['lonecli print default 12', 'lonecli'],
    ['Solitaire Bliss game 12345', 'Solitaire Bliss'],
    ['Try Solitaire Grand Harvest, level 88', 'Solitaire Grand Harvest'],
    ['game 5 in BVS Solitaire', 'BVS Solitaire'],
    ['game 5 on cardgames.io', 'cardgames.io'],
  ])('is refused in %s', (input, text) => {
    expect(boardIn(input)).toMatchObject({ cause: 'other-numbering', text });
  });

  it('comes with our deal of that number, if there is one', () => {
    expect(boardIn('Solitaire Bliss game 12,345').ourDeal).toBe(12_345);
    expect(boardIn('KPatience 1234567890').ourDeal).toBeUndefined();
  });

  it('advises pasting only where the program prints its cards', () => {
    expect(describeProblem(boardIn('PySolFC 32000'))).toContain('type in the cards you can see');
    expect(describeProblem(boardIn('lonecli solve default 5'))).toContain('Paste the cards');
  });

  it('is refused in the page’s address too', () => {
    expect(parseOpening('#GreenFelt%205', DEFAULT_RULES).problem.cause).toBe('other-numbering');
  });

  it.each([
    'solvitaire 1',
    'lonelybot solvitaire 1',
    'lonecli print solvitaire 1',
    'Try Klondike Solitaire Deal 1!',
    'My Solitaire game 1',
    'Probier mal Spiel 1',
    'example.org/#1',
    'https://example.org/?deal=1',
    'Deal 1\nSent from mail.com',
    'Better than Microsoft: example.org/#deal=1',
  ])('is ours in %s', (text) => expect(unwrap(read(text)).start).toBe(1));
});

it('reads no number across two lines', () => {
  expect(boardIn('12\n345')).toEqual({ cause: 'no-deal' });
});
