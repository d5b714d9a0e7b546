import { describe, expect, it } from 'vitest';
import { graphPaths } from '../../../src/features/review/chance-graph.ts';
import { legalMoves, TURN } from '../../../src/engine/moves.ts';
import { movesTo, stepsTo } from '../../../src/engine/record.ts';
import { review } from '../../../src/solver/advice/review.ts';
import { accuracyOf } from '../../../src/solver/coach/accuracy.ts';
import { courseOf } from '../../../src/solver/coach/course.ts';
import { betterLine, momentsOf } from '../../../src/solver/coach/moments.ts';
import { playAsBeginner } from '../../support/beginner.ts';
import { hintWithoutPeeking, playFairly } from '../../../src/solver/fair/hint.ts';
import { solve } from '../../../src/solver/solve.ts';
import { cardInSentence } from '../../../src/text/cards.ts';
import { describeMoment } from '../../../src/features/review/words.ts';
import { mean } from '../../support/statistics.ts';
import { WON_GAME } from '../../support/won-game.ts';
import { board, dealt, played, wins } from '../advice/games.ts';

/** No move uncovers a card or scores, but the 9 of spades can hop off the 10 of hearts. */
const ONLY_A_WAY_ROUND = `
Foundations: H-9 C-9 D-8 S-6
Talon: TS
<9D> <8S> <7S> TH 9S
TD
<JH> <TC> KH
<JC> <QC> KC
<JD> <QD> KD
<JS> <QS> KS
QH`;

const starts = [2, 3, 4, 6, 7, 8, 9, 26].map((number) => dealt(number, { draw: 3 }));
const games = [...starts.map((start) => playAsBeginner(start, 1)), WON_GAME.end].map((end) => {
  const course = courseOf(end);
  const found = review(end, end === WON_GAME.end ? movesTo(end) : undefined);
  const loss = found.kind === 'losing-move' ? found : undefined;
  return { end, steps: stepsTo(end), course, loss, moments: momentsOf(end, course, loss) };
});
const moments = games.flatMap((game) =>
  game.moments.map((moment) => ({ ...game, moment, step: game.steps[moment.index] })),
);
const ofKind = (...kinds) => {
  const found = moments.filter(({ moment }) => kinds.includes(moment.kind));
  expect(found.length).toBeGreaterThan(0);
  return found;
};

describe('the course of a game', () => {
  it('has a chance for every position, and ends on the truth', () => {
    for (const { end, course } of games) {
      expect(course.chances).toHaveLength(end.count + 1);
      expect(course.chances.every((chance) => chance >= 0 && chance <= 1)).toBe(true);
    }
    expect(games.at(-1).course.chances.at(-1)).toBe(1);
    expect(games.some(({ course }) => course.chances.at(-1) === 0)).toBe(true);
  });

  it('judges a move before the card that it turns is seen', () => {
    const start = dealt(2, { draw: 3 });
    const { stock } = start.position;
    const other = { ...start, position: { ...start.position, stock: stock.toReversed() } };
    const [one, two] = [start, other].map((each) => courseOf(played(each, [TURN])).choices[0]);
    expect(one.turnedUp).not.toBe(two.turnedUp);
    expect({ ...one, turnedUp: 0 }).toEqual({ ...two, turnedUp: 0 });
  });

  it("draws a player's fall apart from a card's", () => {
    const choice = (chance, more) => ({ played: { chance }, isMistake: false, ...more });
    const choices = [choice(0.5, { isMistake: true }), choice(0.5, { turnedUp: 7 })];
    expect(graphPaths({ chances: [0.8, 0.5, 0.1], choices })).toEqual({
      mistake: 'M0 20.0L0.5 50.0',
      luck: 'M1.5 50.0L2 90.0',
      plain: 'M0.5 50.0L1 50.0M1 50.0L1.5 50.0',
    });
  });
});

describe('accuracy', () => {
  const stake = (best, kept, worst) => ({ best, kept, worst });

  it('is 100 for the best choices and 0 for the worst, however good the deal', () => {
    for (const [best, worst] of [
      [0.95, 0.7],
      [0.1, 0.01],
    ]) {
      const [right, wrong] = [stake(best, best, worst), stake(best, worst, worst)];
      expect(accuracyOf([right, right])).toBe(100);
      expect(accuracyOf([wrong, wrong])).toBe(0);
      expect(accuracyOf([right, wrong])).toBe(50);
    }
  });

  it('falls further for a large mistake than for a small one, but not in proportion', () => {
    const large = (kept) => stake(0.9, kept, 0.1);
    const small = (kept) => stake(0.5, kept, 0.42);
    expect(accuracyOf([large(0.9), small(0.42)])).toBe(81);
    expect(accuracyOf([large(0.1), small(0.5)])).toBe(19);
  });

  it('is not raised by moves that could not go wrong, nor given for those alone', () => {
    const forced = Array(50).fill(stake(0.5, 0.5, 0.5));
    expect(accuracyOf([...forced, stake(0.9, 0.1, 0.1)])).toBe(0);
    expect(accuracyOf(forced)).toBeUndefined();
  });

  it('counts stopping as a mistake only after a whole pass in vain', () => {
    const start = board(ONLY_A_WAY_ROUND);
    expect(courseOf(start).mistakes).toEqual([]);
    expect(courseOf(played(start, [TURN]))).toMatchObject({ mistakes: ['stalled'], accuracy: 0 });
  });

  it('puts the fair player well above the beginner', () => {
    const accuracy = (courses) => mean(courses.flatMap((course) => course.accuracy ?? []));
    const fair = accuracy(starts.slice(0, 2).map((start) => courseOf(playFairly(start).end)));
    expect(accuracy(games.slice(0, -1).map(({ course }) => course))).toBeLessThan(fair - 10);
  });
});

describe('the moments that mattered', () => {
  it('are at most three, in order, and end with the move that lost', () => {
    expect(games.filter(({ loss }) => loss).length).toBeGreaterThan(2);
    for (const { moments, loss } of games) {
      const indexes = moments.map(({ index }) => index);
      expect(indexes.length).toBeLessThanOrEqual(3);
      expect(indexes).toEqual([...new Set(indexes)].sort((a, b) => a - b));
      if (loss) expect(indexes.at(-1)).toBe(loss.index);
    }
  });

  it('blame a move only where the fair hint was another, with a clearly better chance', () => {
    for (const { moment, step, course } of ofKind('mistake')) {
      const { played } = course.choices[moment.index];
      expect(hintWithoutPeeking(step).move).not.toBe(played.move);
      expect(legalMoves(step.position)).toContain(moment.better.move);
      expect(moment.better.chance - played.chance).toBeGreaterThan(0.02);
    }
  });

  it('say which card a better move was for, and only one that had been seen', () => {
    const aimed = ofKind('mistake').filter(({ moment }) => moment.better.reason?.aim !== undefined);
    expect(aimed.length).toBeGreaterThan(0);
    for (const { moment, step, course } of aimed) {
      const { columns, stock, recycles } = step.position;
      const { aim } = moment.better.reason;
      expect([...columns.flatMap(({ down }) => down), ...(recycles ? [] : stock)]).not.toContain(
        aim,
      );
      expect(describeMoment(moment, step.position, course)).toContain(cardInSentence(aim));
    }
  });

  it('offer a win in place of the losing move, and its line wins', () => {
    const losing = ofKind('mistake', 'losing').filter(
      ({ moment, loss }) => moment.index === loss?.index,
    );
    for (const { moment, step, loss } of losing.slice(0, 3)) {
      expect(solve(played(step, [moment.better.move]).position).verdict).toBe('winnable');
      const { win, line } = betterLine(step, moment.better.move, loss.plan);
      expect([win === 'none', line[0], wins(step.position, line)]).toEqual([
        false,
        moment.better.move,
        true,
      ]);
    }
  });

  it('say so when the better line does not win', () => {
    const { position } = dealt(1);
    const { win, line } = betterLine(dealt(1));
    expect([win, wins(position, line)]).toEqual(['none', false]);
  });

  it('call it bad luck only when a card was just turned up', () => {
    const end = played(dealt(2, { draw: 3 }), Array(20).fill(TURN));
    const course = courseOf(end);
    const fallingAt = (count) => ({
      chances: course.chances.map((_, index) => (index < count ? 0.8 : 0.2)),
      choices: course.choices.map(({ played, turnedUp }, index) => ({
        played: { ...played, chance: index < count ? 0.8 : 0.2 },
        turnedUp,
      })),
    });
    const card = stepsTo(end)[2].position.waste.at(-1);
    expect(momentsOf(end, fallingAt(2))).toEqual([{ kind: 'luck', index: 2, card }]);
    expect(momentsOf(end, fallingAt(11))).toEqual([]);
  });

  it('are told in words that name no column, and do not contradict themselves', () => {
    for (const { moment, step, course } of moments) {
      const words = describeMoment(moment, step.position, course);
      expect(words).not.toMatch(/column \d|foundation \d|undefined|NaN/i);
      expect(/luck|could not know/i.test(words) && /better|mistake/i.test(words)).toBe(false);
    }
  });
});
