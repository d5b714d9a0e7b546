import { describe, expect, it } from 'vitest';
import { isWon } from '../../../src/engine/position.ts';
import { hasUsefulMove } from '../../../src/solver/advice/useful-moves.ts';
import { knowledgeOf } from '../../../src/solver/fair/knowledge.ts';
import { clearlyPrefersAnother } from '../../../src/solver/fair/second-opinion.ts';
import { ONLY_A_PARTIAL_RUN, ONLY_A_TAKE_BACK, ONLY_UNDER_THE_TOP } from '../advice/boards.ts';
import { board, dealt, played, RULE_SETS, wander } from '../advice/games.ts';
import { followToTheEnd, hintAt } from './games.ts';

/** Either red 10 would uncover a card, and neither can go up yet. */
const TWO_ALIKE = `
Foundations: H-8 C-T D-8 S-T
Talon:
<9H> TD
<9D> TH
KS QH JS
KC QD JC
KH QS JH
KD QC JD
:`;

/** With one pass, turning buries the 5 under a 6 that has nowhere to go. */
const LAST_CHANCE = `
Foundations: H-4 C-K D-K S-K
Talon: 6H
Waste: 5H
7H
8H
9H
TH
JH
QH
KH`;

/** The first win that the planner finds here sends the Queen of clubs up, and later needs her back. */
const UP_AND_DOWN = `
Foundations: H-J C-J D-5 S-3
Talon:
Waste: QS 4S JD
KH QC
KS QD JS TD 9S 8D 7S
TS 9D 8S 7D 6S
KD
6D 5S
KC QH
:`;

/** Either red 8 could go up, one of them after the 7 of spades has hopped, and each would come back. */
const HOP_AND_UP = `
Foundations: H-7 C-8 D-7 S-5
Talon: QC 6S JD
TD 9C 8H 7S
TC 9D
KC QD JS TH 9S 8D
KS QH
KH QS JH TS 9H 8S
KD
JC`;

describe.each(RULE_SETS)('following fair hints in Draw $draw with passes $passes', (rules) => {
  it.each([
    ['the deal', dealt(1, rules)],
    ['a careless opening', wander(dealt(2, { ...rules, foundations: 'fixed' }), 60, 2)],
  ])('goes from %s to a win or the last useful move, with no position twice', (_, start) => {
    const end = followToTheEnd(start);
    expect(hasUsefulMove(end.position)).toBe(false);
  });
});

describe('a fair hint', () => {
  it('looks through a stock that is free to turn, and aims at no card in it', () => {
    const step = played(dealt(1, { draw: 3 }), ['AS-f', 'AH-f']);
    expect(hintAt(step)).toEqual({ move: 's', aim: undefined, close: false });
  });

  it('takes a card back when nothing else is useful, and does not send it straight up again', () => {
    const step = played(board(ONLY_A_TAKE_BACK), ['s']);
    expect(hintAt(step)).toMatchObject({ move: '5H-1', aim: '4S-1' });
    expect(hintAt(played(step, ['5H-1'])).move).toBe('4S-1');
  });

  it('moves part of a run to free a card', () => {
    const step = played(board(ONLY_A_PARTIAL_RUN), ['s']);
    expect(hintAt(step)).toMatchObject({ move: '4S-2', aim: '5H-f' });
  });

  it('recycles for a card that it remembers, if a pass is left and the draw brings it up', () => {
    expect(hintAt(board(ONLY_UNDER_THE_TOP))).toMatchObject({ move: 's', aim: '8D-2' });
    expect(hintAt(board(ONLY_UNDER_THE_TOP, { passes: 1 })).move).toBeUndefined();
    expect(hintAt(board(ONLY_UNDER_THE_TOP, { draw: 3 })).move).toBeUndefined();
  });

  it('turns the stock while it has unseen cards, even if they will prove useless', () => {
    const step = board(ONLY_UNDER_THE_TOP.replace('Talon:\nWaste:', 'Talon:'), { draw: 3 });
    expect(hasUsefulMove(step.position)).toBe(false);
    expect(hintAt(step).move).toBe('s');
  });

  it('says when another move is as good', () => {
    expect(hintAt(board(TWO_ALIKE))).toMatchObject({ close: true });
  });

  it('wins a game that cannot go wrong', () => {
    expect(isWon(followToTheEnd(board(TWO_ALIKE)).position)).toBe(true);
  });

  it('sends up no card that the next hint would bring straight down', () => {
    const step = board(UP_AND_DOWN, { draw: 3 });
    expect(hintAt(step).move).not.toBe('QC-f');
    expect(isWon(followToTheEnd(step).position)).toBe(true);
  });

  it('does not hop a run to and fro for cards that would come straight down', () => {
    for (const start of [board(HOP_AND_UP, { draw: 3 }), dealt(7, { draw: 3 })]) {
      expect(hasUsefulMove(followToTheEnd(start).position)).toBe(false);
    }
  });

  it('does not depend on what was asked before', () => {
    const steps = [3, 4, 5].map((seed) => wander(dealt(seed, { draw: 3 }), 40, seed));
    expect(steps.map(hintAt)).toEqual(steps.toReversed().map(hintAt).reverse());
  });
});

describe('a second opinion', () => {
  const blames = (step, move) => clearlyPrefersAnother(knowledgeOf(step), move);

  it('blames a move that gives up a sure win in plain sight', () => {
    const step = board(LAST_CHANCE, { passes: 1 });
    expect(blames(step, 's')).toBe(true);
    expect(blames(step, hintAt(step).move)).toBe(false);
  });

  it('blames neither of two moves that look alike', () => {
    const step = board(TWO_ALIKE);
    expect([blames(step, 'TD-3'), blames(step, 'TH-3')]).toEqual([false, false]);
  });
});
