import { describe, expect, it } from 'vitest';
import { buildsOn, parseCard } from '../../../src/engine/cards.ts';
import { targetsOf } from '../../../src/engine/moves.ts';
import { isWon } from '../../../src/engine/position.ts';
import { movesTo, stepsTo } from '../../../src/engine/record.ts';
import { hasUsefulMove } from '../../../src/solver/advice/useful-moves.ts';
import { actionsAt } from '../../../src/solver/fair/actions.ts';
import { chanceAfter, chanceOf } from '../../../src/solver/fair/chance.ts';
import { hintWithoutPeeking as hintAt, playFairly } from '../../../src/solver/fair/hint.ts';
import { KnownPosition } from '../../../src/solver/fair/known-position.ts';
import { describeReason } from '../../../src/text/hints.ts';
import { percentile } from '../../support/statistics.ts';
import { ONLY_A_PARTIAL_RUN, ONLY_A_TAKE_BACK, ONLY_UNDER_THE_TOP } from '../advice/boards.ts';
import { board, dealt, played, RULE_SETS, wander } from '../advice/games.ts';
import { followToTheEnd, keyOf } from './games.ts';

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

/** Deal 131 in Draw 3, to the end of its third pass. */
const NO_CHANCE_LEFT = `
AS-f AD-f s s s s 3H-2 6D-4 s s 8H-6 7S-6 5H-7 s 2S-f 5S-4 s 4H-4 3S-f s s s s s s 4S-f`;

describe.each(RULE_SETS)('following fair hints in Draw $draw with passes $passes', (rules) => {
  it.each([
    ['the deal', dealt(1, rules)],
    ['a careless opening', wander(dealt(2, { ...rules, foundations: 'fixed' }), 60, 2)],
  ])('goes from %s to a win or the last useful move, with no position twice', (_, start) => {
    const end = followToTheEnd(start);
    expect(hasUsefulMove(end.position)).toBe(false);
    expect(playFairly(start).moves).toEqual(movesTo(end).slice(start.count));
  });
});

describe('fair hints in Vegas', () => {
  it.each([
    [3, 3],
    [1, 1],
  ])('end with the most money since the last card was seen, in Draw %i', (draw, passes) => {
    for (let number = 128; number <= 135; number++) {
      const { end } = playFairly(dealt(number, { draw, passes, scoring: 'vegas' }));
      const unseen = ({ position }) => KnownPosition.of(position).unseenCards.length;
      const since = stepsTo(end).filter((step) => unseen(step) === unseen(end));
      expect(end.score).toBe(Math.max(...since.map(({ score }) => score)));
    }
  });

  it('stop where the only useful move takes a card down for nothing', () => {
    const start = dealt(131, { draw: 3, passes: 3, scoring: 'vegas' });
    const end = played(start, NO_CHANCE_LEFT.trim().split(/\s/));
    expect(hasUsefulMove(end.position)).toBe(true);
    expect(hintAt(end)).toMatchObject({ move: undefined, reason: { kind: 'stuck' }, chance: 0 });
  });
});

describe('a fair hint', () => {
  it('says what each turn of unseen stock is for, by a card that it could really help', () => {
    const sentences = new Set();
    for (let number = 1; number <= 3; number++) {
      const steps = stepsTo(playFairly(dealt(number)).end);
      for (const { last } of steps.filter(({ position }) => position.recycles === 0)) {
        if (last?.move !== 's') continue;
        const { reason } = hintAt(last.from);
        const { position } = last.from;
        const { kind, waiting, wanted, held } = reason;
        const unseen = KnownPosition.of(position).unseenCards;
        expect(kind).toBe('look');
        if (wanted !== undefined) expect(unseen).toContain(wanted);
        if (held !== undefined) expect(targetsOf(position, held)).not.toEqual([]);
        if (waiting !== undefined) {
          expect(position.columns.map(({ up }) => up[0])).toContain(waiting);
          expect(unseen.some((card) => buildsOn(waiting, card))).toBe(true);
        }
        sentences.add(describeReason(reason).replace(/\w+ of \w+/g, 'X'));
      }
    }
    const said = [...sentences].join(' ');
    expect(said).toContain('Turn the stock to look for a place for the X.');
    expect(said).toContain('Leave the X for now. Turn');
  });

  it('looks for a card that could go up, when no column waits for a place', () => {
    const step = board(LAST_CHANCE.replace('Talon: 6H\nWaste: 5H', 'Talon: 6H 5H'));
    expect(describeReason(hintAt(step).reason)).toBe('Turn the stock to look for the 5 of hearts.');
  });

  it('plays cards as they come by, so a Draw 1 win takes few passes', () => {
    const games = Array.from({ length: 12 }, (_, at) => playFairly(dealt(at + 1)));
    const lengths = games.flatMap(({ won, moves }) => (won ? moves.length : []));
    expect(percentile(lengths, 50)).toBeLessThan(170);
  });

  it('takes a card back when nothing else is useful, and does not send it straight up again', () => {
    const step = played(board(ONLY_A_TAKE_BACK), ['s']);
    expect(hintAt(step)).toMatchObject({ move: '5H-1', reason: { aim: parseCard('4S') } });
    expect(hintAt(played(step, ['5H-1'])).move).toBe('4S-1');
  });

  it('moves part of a run to free a card', () => {
    const step = played(board(ONLY_A_PARTIAL_RUN), ['s']);
    expect(hintAt(step)).toMatchObject({ move: '4S-2', reason: { aim: parseCard('5H') } });
  });

  it('recycles for a card that it remembers, if a pass is left and the draw brings it up', () => {
    expect(hintAt(board(ONLY_UNDER_THE_TOP))).toMatchObject({
      move: 's',
      reason: { aim: parseCard('8D') },
    });
    expect(hintAt(board(ONLY_UNDER_THE_TOP, { passes: 1 })).move).toBeUndefined();
    expect(hintAt(board(ONLY_UNDER_THE_TOP, { draw: 3 })).move).toBeUndefined();
  });

  it('turns the stock while it has unseen cards, until the player is told that none helps', () => {
    const step = board(ONLY_UNDER_THE_TOP.replace('Talon:\nWaste:', 'Talon:'), { draw: 3 });
    expect(hasUsefulMove(step.position)).toBe(false);
    expect(hintAt(step).move).toBe('s');
    expect(hintAt(step, { stuck: true })).toMatchObject({ reason: { kind: 'stuck' }, chance: 0 });
    expect(hintAt(step, { stuck: true }).move).toBeUndefined();
  });

  it('says when another move is as good', () => {
    expect(hintAt(board(TWO_ALIKE))).toMatchObject({ fair: { close: true } });
  });

  it('wins a game that cannot go wrong', () => {
    expect(isWon(followToTheEnd(board(TWO_ALIKE)).position)).toBe(true);
  });

  it.each([
    ['a card could go up and come straight down', board(UP_AND_DOWN, { draw: 3 })],
    ['a run could hop to and fro', board(HOP_AND_UP, { draw: 3 })],
    ['deal 7 could circle', dealt(7, { draw: 3 })],
    ['deal 991 could circle', dealt(991, { draw: 3 })],
  ])('passes no position twice where %s', (_, start) => {
    expect(hasUsefulMove(followToTheEnd(start).position)).toBe(false);
  });

  it.each([890000751, 890001589])('sends no card up and straight down in deal %i', (number) => {
    const { end } = playFairly(dealt(number, { draw: 1, scoring: 'vegas' }));
    const keys = stepsTo(end).map(keyOf);
    expect(new Set(keys).size).toBe(keys.length);
  });

  it('never gives a move that the player knows to lose', () => {
    const steps = stepsTo(playFairly(dealt(2, { draw: 3 })).end);
    const choices = steps.filter(
      ({ last }) =>
        last?.effect.kind === 'card' &&
        last.from.position.recycles > 0 &&
        actionsAt(KnownPosition.of(last.from.position)).length > 1,
    );
    expect(choices.length).toBeGreaterThan(5);
    for (const after of choices.slice(0, 6)) {
      const { from, move } = after.last;
      expect(hintAt(from).move).toBe(move);
      const other = hintAt(from, { losing: [movesTo(after)] }).move;
      expect(other.slice(0, 2) + other.includes('f')).not.toBe(
        move.slice(0, 2) + move.includes('f'),
      );
    }
  });

  it('uses a stock that was typed out on a board with unseen cards', () => {
    const step = dealt(1, { draw: 3 });
    const { columns, stock } = step.position;
    const faceDown = columns.flatMap(({ down }) => down);
    const chanceWith = (unseen) => hintAt(step, { unseen }).chance;
    expect(chanceWith([...faceDown, ...stock])).toBe(chanceOf(step));
    expect(chanceWith(faceDown)).not.toBe(chanceOf(step));
  });

  it('does not depend on what was asked before', () => {
    const steps = [3, 4, 5].map((seed) => wander(dealt(seed, { draw: 3 }), 40, seed));
    expect(steps.map((step) => hintAt(step))).toEqual(
      steps
        .toReversed()
        .map((step) => hintAt(step))
        .reverse(),
    );
  });
});

describe('the chance', () => {
  it('falls from certain to nothing with a move that gives up a win in plain sight', () => {
    const step = board(LAST_CHANCE, { passes: 1 });
    expect(chanceAfter(step, '5H-f')).toBeGreaterThan(0.9);
    expect(chanceAfter(played(step, ['5H-f']), 's')).toBeGreaterThan(0.9);
    expect(chanceOf(played(step, ['5H-f', 's']))).toBe(1);
    expect(chanceOf(played(step, ['s']))).toBe(0);
  });

  it('is alike after two moves that look alike', () => {
    const step = board(TWO_ALIKE);
    expect(chanceAfter(step, 'TD-3')).toBeCloseTo(chanceAfter(step, 'TH-3'), 1);
  });

  it('is lower at the deal under stricter rules', () => {
    const chances = [{}, { draw: 3 }, { draw: 3, passes: 3 }, { draw: 3, passes: 1 }].map((rules) =>
      chanceOf(dealt(1, rules)),
    );
    expect(chances).toEqual(chances.toSorted((a, b) => b - a));
    expect(new Set(chances).size).toBe(chances.length);
  });
});
