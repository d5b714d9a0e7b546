import { describe, expect, it } from 'vitest';
import { DECK } from '../../../src/engine/cards.ts';
import { chanceOf } from '../../../src/solver/fair/chance.ts';
import { KnownPosition } from '../../../src/solver/fair/known-position.ts';
import { playOut, supposed } from '../../../src/solver/fair/play-out.ts';
import { rows } from '../../support/data.ts';
import { mean } from '../../support/statistics.ts';
import { dealt, RULE_SETS, wander } from '../advice/games.ts';

const cardsOf = ({ stock, waste, foundations, columns }) =>
  [stock, waste, ...foundations, ...columns.flatMap(({ down, up }) => [down, up])].flat();

describe.each(RULE_SETS)('a supposed position in Draw $draw with passes $passes', (rules) => {
  it.each([5, 80])('keeps what is known after %i moves, and owes nothing to the rest', (length) => {
    const { position } = wander(dealt(3, rules), length, 3);
    const other = supposed(position, 1);
    expect(cardsOf(other).sort((a, b) => a - b)).toEqual(DECK);
    expect(KnownPosition.of(other).key).toBe(KnownPosition.of(position).key);
    expect(other).not.toEqual(supposed(position, 2));
    expect(supposed(other, 2)).toEqual(supposed(position, 2));
  });
});

describe('a play-out', () => {
  it('never wins a lost deal, and says what was left', () => {
    const lost = rows('deals-draw3').filter((row) => row.verdict === 'lost');
    for (const { deal } of lost.slice(0, 40)) {
      const { win, worth, end } = playOut(dealt(Number(deal), { draw: 3 }).position);
      expect([win, end.isWon]).toEqual([0, false]);
      expect(worth).toBeCloseTo(end.up / DECK.length);
    }
  });

  it('wins about as often as the chance says, to the end or to a horizon', () => {
    const step = dealt(2, { draw: 1 });
    const positions = Array.from({ length: 200 }, (_, seed) => supposed(step.position, seed));
    for (const horizon of [Infinity, 3]) {
      const won = mean(positions.map((position) => playOut(position, horizon).win));
      expect(Math.abs(won - chanceOf(step))).toBeLessThan(0.1);
    }
    expect(playOut(step.position, 3).end.faceDown).toBe(18);
  });
});
