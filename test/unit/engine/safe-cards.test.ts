import { expect, it } from 'vitest';
import { isSafeToSendUp } from '../../../src/engine/auto-play.ts';
import { makeCard, parseCard, SUITS } from '../../../src/engine/cards.ts';
import { MIXED } from '../../support/boards.ts';
import { after } from './games.ts';

it.each([
  [{ H: 4, C: 3, S: 3, D: 2 }, true],
  [{ H: 3, C: 3, S: 3, D: 2 }, false],
  [{ H: 4, C: 2, S: 3, D: 2 }, false],
  [{ H: 4, C: 3, S: 2, D: 2 }, false],
  [{ H: 4, C: 3, S: 3, D: 1 }, false],
])('with foundations as high as %j, the 5♥ is safe: %s', (heights, isSafe) => {
  const foundations = Object.entries(heights).map(([suit, length]) =>
    Array.from({ length }, (_, below) => makeCard(below + 1, SUITS.indexOf(suit))),
  );
  expect(isSafeToSendUp({ foundations }, parseCard('5H'))).toBe(isSafe);
});

it('forgets that a card was taken down once it has gone back up', () => {
  expect(after(MIXED, '2H-5').takenDown).toEqual([parseCard('2H')]);
  expect(after(MIXED, '2H-5.2H-f').takenDown).toEqual([]);
});
