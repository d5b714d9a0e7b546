import fc from 'fast-check';
import { deal, LAST_DEAL } from '../../../src/engine/deal.ts';
import { makeMove, movableCards, canTurn, targetsOf } from '../../../src/engine/moves.ts';
import { advance, advanceAll, firstStep } from '../../../src/engine/record.ts';
import { RULE_VALUES } from '../../../src/engine/rules.ts';
import { board } from '../../support/boards.ts';
import { unwrap } from '../../support/data.ts';

export const SEEDED = { seed: 52, numRuns: 150 };

/** The step after some moves, written as in a link, from board text. */
export const after = (text, moves, rules) =>
  unwrap(advanceAll(firstStep(board(text, rules)), moves ? moves.split('.') : []));

const everyMove = (position) => [
  ...(canTurn(position) ? ['s', 's'] : []),
  ...movableCards(position).flatMap((card) =>
    targetsOf(position, card).map((to) => makeMove(position, card, to)),
  ),
];

/** A deal under any rules, played at random, moves between foundations included. */
export const anyGame = fc
  .record({
    start: fc.integer({ min: 1, max: LAST_DEAL }),
    rules: fc.record(
      Object.fromEntries(
        Object.entries(RULE_VALUES).map(([name, values]) => [name, fc.constantFrom(...values)]),
      ),
      { noNullPrototype: true },
    ),
    picks: fc.array(fc.nat(), { maxLength: 200, size: 'max' }),
  })
  .map(({ start, rules, picks }) => {
    let end = firstStep(deal(start, rules));
    for (const pick of picks) {
      const moves = everyMove(end.position);
      if (moves.length > 0) end = advance(end, moves[pick % moves.length]);
    }
    return { start, rules, end };
  });
