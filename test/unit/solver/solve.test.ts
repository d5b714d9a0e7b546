import { describe, expect, it } from 'vitest';
import { deal } from '../../../src/engine/deal.ts';
import { KeySet } from '../../../src/solver/exact/lost-states.ts';
import { MAX_APP_STATES } from '../../../src/solver/advice/budgets.ts';
import { solve } from '../../../src/solver/solve.ts';
import { along, board, range, rulesOf, wins } from './positions.ts';

/** It takes about half a million states. */
const hard = deal(1978, rulesOf(3));

describe('budgets', () => {
  it.each([0, 1, 499, 500, 501, 3000])('gives up after exactly %i states', (maxStates) => {
    expect(solve(hard, { maxStates })).toEqual({ verdict: 'unknown', line: [], states: maxStates });
  });

  it('stops when it is first told to', () => {
    let asked = 0;
    const { verdict, line, states } = solve(hard, { shouldStop: () => ++asked === 10 });
    expect({ verdict, line, asked }).toEqual({ verdict: 'unknown', line: [], asked: 10 });
    expect(states).toBeLessThan(5000);
  });

  it('gives the same answer whatever was solved before, and however much budget is spare', () => {
    const positions = range(1, 12).map((number) => deal(number, rulesOf(3)));
    const answers = positions.map((position) => solve(position));
    solve(hard, { maxStates: 700 });
    positions.forEach((position, index) => {
      expect(solve(position, { maxStates: answers[index].states })).toEqual(answers[index]);
    });
  });

  it('keeps the largest search in the app within 64 MB, with every table that it outgrew', () => {
    const before = process.memoryUsage().arrayBuffers;
    const set = new KeySet();
    for (let key = 1; key <= MAX_APP_STATES; key++) set.add(key, 1);
    expect(process.memoryUsage().arrayBuffers - before).toBeLessThan(64e6);
    expect([set.has(1, 1), set.has(MAX_APP_STATES, 1), set.has(1, 2)]).toEqual([true, true, false]);
  });
});

describe('particular positions', () => {
  const EMPTY = Array(7).fill(':');

  it('needs no move in a game that is won', () => {
    const won = board(['Foundations: H-K C-K D-K S-K', 'Talon:', ...EMPTY], rulesOf(1));
    expect(solve(won)).toMatchObject({ verdict: 'winnable', line: [] });
  });

  it('sees at once that two Queens in one column cannot share a King', () => {
    // Q♣ and Q♠ lie above K♥, and above a card that each needs to go up.
    expect(solve(deal(719, rulesOf(1)), { maxStates: 10 }).verdict).toBe('lost');
  });

  it('counts the recycles already used', () => {
    const lines = ['Foundations: H-K C-K D-K S-T', 'Talon:', 'Waste: JS QS KS', ...EMPTY];
    const position = board(lines, rulesOf(1, 3));
    const { line } = solve({ ...position, recycles: 2 });
    // With no recycle left, a red King must come down to take the Queen off the Jack.
    expect(wins({ ...position, recycles: 2 }, line)).toBe(true);
    expect(along(position, line).at(-1).recycles).toBe(0);
  });

  it('sees that a card can take the place of its twin while turning up another parent', () => {
    // 9♠ must go on 10♦ first, and so turn up 10♥ for 9♣.
    const position = board(
      [
        'Foundations: H-2 C-0 D-2 S-2',
        'Talon: 6D KS 8H 3H',
        'Waste: 6C 7S JS 8C QH 3D 7H JD 4H 5D 4C 3C 5C TC',
        'KD QC JH TS 9H 8S 7D 6S',
        'KH',
        'TD',
        '<QD> <KC> <3S> JC',
        '<5H> <AC> <TH> 9S 8D',
        '<9D> <7C> <4S> <QS> <2C> 9C',
        '<4D> <6H> 5S',
      ],
      rulesOf(1),
    );
    expect(wins(position, solve(position).line)).toBe(true);
  });
});
