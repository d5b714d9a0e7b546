import { createHash } from 'node:crypto';
import { describe, expect, it } from 'vitest';
import { makeBoard } from '../../../src/engine/board-writer.ts';
import { cardCode } from '../../../src/engine/cards.ts';
import { isReached } from '../../../src/engine/goal.ts';
import { legalMoves } from '../../../src/engine/moves.ts';
import { mersenneTwister, shuffled } from '../../../src/engine/random.ts';
import { advance, firstStep, movesTo, stepsTo } from '../../../src/engine/record.ts';
import { replay } from '../../../src/engine/replay.ts';
import {
  finishFrom,
  isBreakthrough,
  winsByItself,
} from '../../../src/solver/journey/breakthrough.ts';
import {
  chapterOf,
  HABITS,
  kindOf,
  STEP_COUNT,
  stepsIn,
} from '../../../src/solver/journey/chapters.ts';
import { STEP_LIST } from '../../../src/solver/journey/list.ts';
import { lineFor, playByHabit } from '../../../src/solver/journey/player.ts';
import { lastChance, routeFrom } from '../../../src/solver/journey/route.ts';
import {
  journeyStep,
  numberedPuzzle,
  practiceIn,
  STEP_PUZZLES,
} from '../../../src/solver/journey/steps.ts';
import { puzzleFrom, PUZZLE_COUNT } from '../../../src/solver/puzzles/puzzle.ts';
import { solve } from '../../../src/solver/solve.ts';
import {
  beginnerManages,
  habitsBefore,
  habitsWith,
  movesNeeded,
} from '../../../tools/generate/journey/measures.ts';
import { unwrap } from '../../support/data.ts';
import { mean } from '../../support/statistics.ts';
import { played } from '../advice/games.ts';
import { range } from './positions.ts';

/** Each step as the app opens it. */
const steps = range(1, STEP_COUNT).map((number) => {
  const task = journeyStep(number);
  return { ...task, number, kind: kindOf(number), step: unwrap(replay(puzzleFrom(task))) };
});
const ofKind = (...kinds) => steps.filter(({ kind }) => kinds.includes(kind));
/** The numbers of the steps that fail a check. */
const failing = (some, check) => some.filter((each) => !check(each)).map(({ number }) => number);

describe('the steps', () => {
  it('are those that were released', () => {
    expect(createHash('sha256').update(STEP_LIST.join('\n')).digest('hex').slice(0, 16)).toBe(
      'bd0715bf31872d5e',
    );
    expect(new Set(steps.map(({ step }) => makeBoard(step.position))).size).toBe(240);
  });

  it('open each chapter with a lesson, end it with a game, and never come three of a kind', () => {
    for (const chapter of range(1, HABITS.length)) {
      const kinds = stepsIn(chapter).map(kindOf);
      expect([kinds.length, kinds[0], kinds.at(-1)]).toEqual([20, 'lesson', 'game']);
    }
    expect(steps.map(({ kind }) => kind).join()).not.toMatch(/(\w+),\1,\1/);
  });

  it('each have a line that earns three stars, and reaches the goal only at its end', () => {
    const earnsThree = ({ step, line, goal, stars, limit }) => {
      const end = played(step, line);
      const isFirstTime = isReached(end.position, goal) && !isReached(end.last.from.position, goal);
      return isFirstTime && line.length <= stars && stars <= (limit ?? Infinity);
    };
    expect(failing(steps, earnsThree)).toEqual([]);
  });

  it('hold all 300 puzzles once, on the path or beside it', () => {
    const numbers = [
      ...STEP_PUZZLES.filter(Boolean),
      ...range(1, HABITS.length).flatMap(practiceIn),
    ];
    expect(numbers.toSorted((a, b) => a - b)).toEqual(range(1, PUZZLE_COUNT));
    const isThatPuzzle = ({ puzzle, step }) =>
      !puzzle || makeBoard(numberedPuzzle(puzzle).step.position) === makeBoard(step.position);
    expect(failing(steps, isThatPuzzle)).toEqual([]);
  });

  it.each([0, STEP_COUNT + 1, 1.5, -1, NaN])('have no number %s', (number) =>
    expect(journeyStep(number)).toBeUndefined(),
  );
});

describe('goals and games', () => {
  const hidden = ofKind('goal', 'game');

  it('are done for three stars by the rules of thumb taught so far', () => {
    expect(
      failing(hidden, (task) => movesNeeded(task, habitsWith(task.habit)) <= task.stars),
    ).toEqual([]);
  });

  it('need their chapter’s own rule: a goal for its third star at least, and a game for its win', () => {
    const needsIt = (task) =>
      task.habit === HABITS[chapterOf(task.number) - 1] &&
      movesNeeded(task, habitsBefore(task.habit)) > (task.kind === 'game' ? 1000 : task.stars);
    expect(
      failing(
        hidden.filter(({ number }) => chapterOf(number) > 1),
        needsIt,
      ),
    ).toEqual([]);
  });

  it('are done without peeking: every choice is the same with the unseen cards dealt anew', () => {
    const next = mersenneTwister(1);
    function redealt({ columns, stock, waste, ...rest }) {
      const buried = waste.slice(0, -1);
      const unseen = shuffled([...columns.flatMap(({ down }) => down), ...stock, ...buried], next);
      const take = (cards) => cards.map(() => unseen.pop());
      return {
        ...rest,
        columns: columns.map(({ down, up }) => ({ down: take(down), up })),
        stock: take(stock),
        waste: [...take(buried), ...waste.slice(-1)],
      };
    }
    function isBlind({ step, habit, goal }) {
      let agrees = true;
      playByHabit(step, habitsWith(habit), goal, (_, now, line) => {
        agrees &&= lineFor({ ...now, position: redealt(now.position) }).join() === line.join();
      });
      return agrees;
    }
    expect(failing(hidden, isBlind)).toEqual([]);
  });

  it('get harder for the beginner model', () => {
    const share = (...chapters) =>
      mean(
        hidden
          .filter(({ number }) => chapters.includes(chapterOf(number)))
          .flatMap((task) => [101, 102, 103].map((seed) => Number(beginnerManages(task, seed)))),
      );
    expect(share(1, 2)).toBeGreaterThanOrEqual(0.85);
    expect(share(11, 12)).toBeLessThanOrEqual(0.15);
  });
});

describe('puzzles', () => {
  const [toWin, short] = [true, false].map((isToWin) =>
    ofKind('puzzle').filter(({ goal }) => 'win' in goal === isToWin),
  );

  it('that are played to win do not win by themselves, and finish for three stars at the breakthrough', () => {
    function isSound({ step, line, stars }) {
      const breakthrough = stepsTo(played(step, line)).find(isBreakthrough);
      const end = played(breakthrough, finishFrom(breakthrough.position));
      return (
        !winsByItself(step.position) &&
        breakthrough.count <= 12 &&
        end.count <= stars &&
        isReached(end.position, { win: true })
      );
    }
    expect(failing(toWin, isSound)).toEqual([]);
  });

  it('with a nearer goal have no shorter line, and defeat the beginner model', () => {
    const isSound = (task) =>
      routeFrom(task.step, { goal: task.goal, limit: task.stars - 1, known: [] }).verdict ===
        'lost' && !beginnerManages(task, 1);
    expect(failing(short, isSound)).toEqual([]);
  });
});

it('a lesson’s card that must wait loses the game if it is played at once, and its line does not', () => {
  const lessons = ofKind('lesson').slice(1);
  expect(
    failing(lessons, ({ step, line }) => solve(played(step, line).position).verdict === 'winnable'),
  ).toEqual([]);
  const hasTrap = ({ step, habit, cards: [card] }) =>
    legalMoves(step.position)
      .map((move) => advance(step, move))
      .filter(({ last }) => (habit === 'passes' ? last.move === 's' : last.effect.card === card))
      .some(({ position }) => solve(position).verdict === 'lost');
  const waiting = lessons.filter(({ habit }) => !['hold', 'split', 'take-down'].includes(habit));
  expect(failing(waiting, hasTrap)).toEqual([]);
});

it('a card that must be held back, sent up at once, puts the goal out of reach of its moves', () => {
  const holding = ofKind('lesson', 'puzzle').filter(({ habit }) => habit === 'hold');
  const costsTheGoal = ({ step, cards: [card], goal, stars }) =>
    routeFrom(advance(step, `${cardCode(card)}-f`), { goal, limit: stars + 1, known: [] })
      .verdict === 'lost';
  expect([holding.length > 4, failing(holding, costsTheGoal)]).toEqual([true, []]);
});

describe('the route to a goal', () => {
  function strayed({ step, number }, moves) {
    const next = mersenneTwister(number);
    return range(1, moves).reduce((at) => {
      const legal = legalMoves(at.position);
      return legal.length > 0 ? advance(at, legal[next() % legal.length]) : at;
    }, step);
  }

  it('leads there after random moves, or back to a position from which it does', () => {
    const sample = ofKind('goal').filter((_, at) => at % 10 === 0);
    function leadsThere(task) {
      const errand = { ...task, known: [task.line] };
      const astray = strayed(task, 4);
      const from = stepsTo(astray)[lastChance(astray, errand)];
      const end = played(from, routeFrom(from, errand).line);
      return isReached(end.position, task.goal) && end.count <= task.limit;
    }
    expect(failing(sample, leadsThere)).toEqual([]);
  });

  it('is found with no known line, and refused when one move is too few', () => {
    const { step, goal, stars } = journeyStep(4);
    const start = firstStep(step.position);
    const { verdict, line } = routeFrom(start, { goal, limit: stars, known: [] });
    expect([verdict, movesTo(played(start, line)).length]).toEqual(['winnable', stars]);
    expect(routeFrom(start, { goal, limit: stars - 1, known: [line] }).verdict).toBe('lost');
  });
});
