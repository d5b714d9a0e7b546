import { parseBoard } from '../../../src/engine/board-reader.ts';
import { makeBoard } from '../../../src/engine/board-writer.ts';
import { deal } from '../../../src/engine/deal.ts';
import { legalMoves } from '../../../src/engine/moves.ts';
import { isWon } from '../../../src/engine/position.ts';
import { mersenneTwister } from '../../../src/engine/random.ts';
import { advance, advanceAll, firstStep } from '../../../src/engine/record.ts';
import { DEFAULT_RULES, RULE_VALUES } from '../../../src/engine/rules.ts';
import { unwrap } from '../../support/data.ts';

export const RULE_SETS = RULE_VALUES.draw.flatMap((draw) =>
  RULE_VALUES.passes.map((passes) => ({ ...DEFAULT_RULES, draw, passes })),
);

export const dealt = (number, rules = {}) =>
  firstStep(deal(number, { ...DEFAULT_RULES, ...rules }));

export const board = (text, rules = {}) =>
  firstStep(unwrap(parseBoard(text, { ...DEFAULT_RULES, ...rules })));

export const played = (step, moves) => unwrap(advanceAll(step, moves));

export const wins = (position, line) => isWon(played(firstStep(position), line).position);

export const everyNth = (items, n) => items.filter((_, index) => index % n === 0);

/** A game of random moves that leans towards the foundations, so that it gets somewhere. */
export function wander(start, length, seed) {
  const next = mersenneTwister(seed);
  let step = start;
  for (let i = 0; i < length; i++) {
    const legal = legalMoves(step.position);
    const rising = legal.filter((move) => move.endsWith('-f'));
    const moves = rising.length > 0 && next() % 4 > 0 ? rising : legal;
    if (moves.length === 0) break;
    step = advance(step, moves[next() % moves.length]);
  }
  return step;
}

/** Plays what `ask(step, plan)` hints to the end, and stops early if a position comes twice. */
export function follow(start, ask) {
  const keyOf = ({ position }) =>
    makeBoard(position) + (position.rules.passes === 'unlimited' ? '' : position.recycles);
  const seen = new Set();
  const hints = [];
  let step = start;
  for (let key = keyOf(step); !seen.has(key); key = keyOf(step)) {
    seen.add(key);
    const given = ask(step, hints.at(-1)?.plan);
    if (given.move === undefined) {
      return { ending: isWon(step.position) ? 'won' : 'stuck', hints, end: step };
    }
    hints.push(given);
    step = played(step, [given.move]);
  }
  return { ending: 'circled', hints, end: step };
}
