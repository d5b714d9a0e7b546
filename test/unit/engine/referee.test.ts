import fc from 'fast-check';
import { expect, it } from 'vitest';
import { makeBoard } from '../../../src/engine/board-writer.ts';
import { cardCode, DECK } from '../../../src/engine/cards.ts';
import { deal } from '../../../src/engine/deal.ts';
import { play } from '../../../src/engine/moves.ts';
import { pileOf, PILES } from '../../../src/engine/position.ts';
import { movesTo } from '../../../src/engine/record.ts';
import { referee } from '../../support/referee.ts';
import { anyGame, SEEDED } from './games.ts';

const TOKENS = DECK.flatMap((card) =>
  [...'1234567f', 'f1', 'f2', 'f3', 'f4'].map((place) => `${cardCode(card)}-${place}`),
);

it('agrees with a second writing of the rules on cards, score and what is illegal', () => {
  const check = ({ start, rules, end }, tokens) => {
    const [board, moves] = [makeBoard(deal(start, rules)), movesTo(end)];
    const { cards, score } = referee(board, rules, moves);
    const faceUp = (pile) => pileOf(end.position, pile).up.map(cardCode);
    expect(PILES.map((pile) => cards[pile].match(/\w\w/g) ?? [])).toEqual(PILES.map(faceUp));
    expect(score).toBe(end.score);
    for (const token of ['s', ...tokens].filter((each) => !play(end.position, each))) {
      expect(() => referee(board, rules, [...moves, token])).toThrow(`${token} is illegal`);
    }
  };
  const tokens = fc.array(fc.constantFrom(...TOKENS), { maxLength: 5 });
  fc.assert(fc.property(anyGame, tokens, check), { ...SEEDED, numRuns: 60 });
});
