import { describe, expect, it } from 'vitest';
import { parseBoard } from '../../../src/engine/board-reader.ts';
import { cardCode, parseCard } from '../../../src/engine/cards.ts';
import { DEFAULT_RULES } from '../../../src/engine/rules.ts';
import { DEAL_1, LONGEST_COLUMN, MIXED } from '../../support/boards.ts';
import { rows, unwrap } from '../../support/data.ts';
import { boardIn, read, wrapped } from './samples.ts';

function numbered(text, write) {
  let number = 0;
  return text.replace(/^(?!Talon|Waste|Found):?/gm, () => write(++number));
}

const CHANGES = {
  'a byte-order mark and Windows line ends': (text) => `\ufeff${text.replaceAll('\n', '\r\n')}`,
  'blank lines': (text) => text.replaceAll('\n', '\n\n'),
  'tabs and lower case': (text) => text.replaceAll(' ', '\t').toLowerCase(),
  commas: (text) => text.replace(/([^:]) /g, '$1, '),
  'two title lines': (text) => `Game 12\nAs you see, I am stuck on the 7H:\n${text}`,
  'a title like a label': (text) => `Stock: 24 cards\n${text}`,
  'closing sentences': (text) => `${text}\n\nAs if! Is AS or AH best?\n??\n-- \nStock: I gave up`,
  'words on its own lines': (text) => `Here it is: ${text} thanks for any help`,
  'a full stop': (text) => `${text}.`,
  'a code fence': (text) => `\`\`\`text\n${text}\n\`\`\``,
  'a tight code fence': (text) => `\`\`\`${text}\`\`\``,
  'forum tags': (text) => `[code]${text.replaceAll('\n', '<br>\n')}[/code]`,
  'a terminal’s colours': (text) => text.replace(/\S+/g, '\x1b[1;31m$&\x1b[0m'),
  'bold labels': (text) => text.replace(/^\w+:/gm, '**$&**'),
  quoting: (text) => `On Monday, Al wrote:\n${text.replace(/^/gm, '> > ')}`,
  'Stock:': (text) => text.replace('Talon:', 'Stock:'),
  'a heading for the columns': (text) => text.replace(/\n(?!Talon|Waste)/, '\nTableau:\n-----\n'),
  '1:': (text) => numbered(text, (number) => `${number}: `),
  '1.': (text) => numbered(text, (number) => `${number}. `),
  'Column 1:': (text) => numbered(text, (number) => `Column ${number}: `),
  'columns from 0': (text) => numbered(text, (number) => `${number - 1}) `),
  'numbered columns in another order': (text) =>
    numbered(text, (number) => `${number}: `)
      .split('\n')
      .reverse()
      .join('\n'),
  '[7H]': (text) => text.replaceAll('<', '[').replaceAll('>', ']'),
  '<2D><9S>': (text) => text.replaceAll('> ', '>'),
  '<2D 9S>': (text) => text.replaceAll('> <', ' '),
  '♣10': (text) =>
    text.replace(
      /\b([2-9TJQKA])([CDHS])\b/g,
      (_, rank, suit) => `${'♣♦♥♠'['CDHS'.indexOf(suit)]}\ufe0f${rank.replace('T', '10')}`,
    ),
  '&lt;': (text) => text.replace(/^/gm, '> ').replaceAll('<', '&lt;').replaceAll('>', '&amp;gt;'),
  'full-width text': (text) =>
    text.replace(/[!-~]/g, (character) => String.fromCharCode(character.charCodeAt(0) + 0xfee0)),
  'slashes for line ends': (text) => text.replaceAll('\n', ' / '),
  'a wrapped Talon': (text) => wrapped(text, 40),
  'the Talon under its label': (text) => text.replace('Talon: ', 'Talon:\n'),
  'a reply that quotes and repeats it': (text) =>
    `Al wrote:\n${wrapped(text, 40).replace(/^/gm, '> ')}\n\nAs you say, this is it:\n${text}\nBo`,
  'the link of its deal': (text) => `https://example.org/#deal=5\n${text}`,
  'another program’s title': (text) => `PySolFC game #32000, or GreenFelt 7\n${text}`,
};

it.each(Object.keys(CHANGES))('reads a board with %s', (name) => {
  for (const text of [DEAL_1, MIXED, LONGEST_COLUMN]) {
    expect(boardIn(CHANGES[name](text))).toBe(text);
  }
});

it('reads foundations that list every card', () => {
  expect(boardIn(MIXED.replace('H-2 C-0 D-0 S-A', 'AH 2H AS'))).toBe(MIXED);
});

describe('a wrapped Talon', () => {
  const boards = rows('games').map(({ board }) => board.replaceAll(' / ', '\n'));

  it('is read at any width in a fresh deal', () => {
    for (let width = 8; width < 80; width++) expect(boardIn(wrapped(DEAL_1, width))).toBe(DEAL_1);
  });

  it('is read in mid-game, or is said to be unclear, which numbered columns mend', () => {
    for (const text of boards) {
      for (const width of [20, 30]) {
        const result = boardIn(wrapped(text, width));
        if (result.cause !== 'unclear-wrap') expect(result).toBe(text);
        const marked = numbered(text, (number) => `${number}: `);
        expect(boardIn(wrapped(marked, width))).toBe(text);
      }
    }
  });

  it('is never made of the first column by a stray line or a wrapped column', () => {
    for (const text of [...boards, DEAL_1]) {
      expect(read(`${text}\n:`).ok).toBe(false);
      const split = text.replace(/^((?:<?\w\w>? ){4}<?\w\w>?) /m, '$1\n');
      if (split !== text) expect(read(split).ok).toBe(false);
    }
  });
});

it.each([
  [DEAL_1.replace('9D', '9X'), { cause: 'bad-card', line: 4, text: '9X' }],
  [DEAL_1.replace('JD', 'JX'), { cause: 'bad-card', line: 10, text: 'JX' }],
  [DEAL_1.replace('<4C>', '<4C'), { cause: 'bad-card', line: 5, text: '<4C' }],
  [DEAL_1.replace('<4C>', '*4C'), { cause: 'bad-card', line: 5, text: '*4C' }],
  [DEAL_1.replace('<4C>', '4C'), { cause: 'bad-run', line: 5 }],
  [wrapped(DEAL_1, 40).replace('6H', 'TS'), { cause: 'duplicate-card', line: 4 }],
  [DEAL_1.replace(' JD', ''), { cause: 'missing-cards', cards: [parseCard('JD')] }],
  [DEAL_1.replace('9D\n', ''), { cause: 'column-count', found: 6 }],
  [`${DEAL_1}\n:`, { cause: 'column-count', found: 8 }],
  [DEAL_1.replace('Talon:', ''), { cause: 'no-talon' }],
  [`${DEAL_1}\n\n${MIXED}`, { cause: 'second-deal', line: 13 }],
  [DEAL_1.replace('9D', 'Talon:\n9D'), { cause: 'repeated-line', line: 4 }],
  [numbered(DEAL_1, (number) => `${number % 6}: `), { cause: 'repeated-line', line: 10 }],
  ['1 thing\nand 2 more', { cause: 'no-deal' }],
  [DEAL_1 + ' '.repeat(65_536), { cause: 'board-too-large' }],
])('names fault %# and its line in the message', (text, problem) => {
  expect(boardIn(`Hello\n\n${text}\nThank you`)).toMatchObject(problem);
});

it.each([' ', '', '\t'])('says that line breaks were lost, where they became %j', (joint) => {
  for (const text of [DEAL_1, MIXED, LONGEST_COLUMN].map((board) =>
    board.replaceAll('\n', joint),
  )) {
    expect(boardIn(text)).toEqual({ cause: 'joined-lines', line: 1 });
    expect(boardIn(`Hi\nLook at this: ${text} Thanks`)).toEqual({ cause: 'joined-lines', line: 2 });
  }
});

describe('unseen cards', () => {
  const hidden = DEAL_1.replace(/<..>/g, '<??>').replace(/(Talon: TS)(.*)/, (_, first, rest) =>
    first.concat(rest.replace(/\w\w/g, '??')),
  );

  it.each([hidden, wrapped(hidden, 30), hidden.replace(/[<>]/g, ''), hidden.replaceAll('??', '?')])(
    'are filled in and listed (%#)',
    (text) => {
      const { kind, step, unseen } = unwrap(read(text));
      const masked = unseen.reduce(
        (board, card) => board.replace(cardCode(card), '??'),
        boardIn(text),
      );
      expect([kind, step.count, unseen.length, masked]).toEqual(['partly-seen', 0, 44, hidden]);
    },
  );

  it.each([
    [hidden.replace(' ??', ''), { cause: 'unseen-count', found: 43, wanted: 44 }],
    [hidden.replace('JC', '??'), { cause: 'unseen-face-up', line: 4 }],
    [hidden.replace('<??> AS', 'AS ??'), { cause: 'unseen-face-up', line: 3 }],
    [MIXED.replace('7H', '??'), { cause: 'unseen-face-up', line: 3 }],
  ])('must be as many as are left, and out of sight (%#)', (text, problem) => {
    expect(boardIn(text)).toEqual(problem);
  });

  it('are never taken for a game’s start', () => {
    expect(parseBoard(hidden, DEFAULT_RULES).problem).toEqual({ cause: 'unseen-cards' });
  });
});
