import { describe, expect, it } from 'vitest';
import { parseCard } from '../../../src/engine/cards.ts';
import { makeLink } from '../../../src/engine/link.ts';
import { joinMoves, legalMoves, splitMoves, TURN } from '../../../src/engine/moves.ts';
import { advance, movesTo, stepsTo } from '../../../src/engine/record.ts';
import { cardsIn, describeMoment } from '../../../src/features/review/reasons.ts';
import { framesOf } from '../../../src/features/review/telling.ts';
import { followHints } from '../../../src/solver/advice/hint.ts';
import { markAnswer } from '../../../src/solver/coach/answer.ts';
import { casualWins } from '../../../src/solver/coach/casual-wins.ts';
import { shownLead } from '../../../src/solver/coach/evidence.ts';
import { judgeMoves } from '../../../src/solver/coach/judge.ts';
import { isDeciding, isSlip } from '../../../src/solver/coach/moment.ts';
import { playFairly } from '../../../src/solver/fair/hint.ts';
import { supposed } from '../../../src/solver/fair/play-out.ts';
import { numberedPuzzle } from '../../../src/solver/puzzles/numbered.ts';
import { solve } from '../../../src/solver/solve.ts';
import { playAsBeginner } from '../../support/beginner.ts';
import { faultIn, lossIn, momentsIn } from '../../support/lessons.ts';
import { dealt, played } from '../advice/games.ts';
import { klondike } from '../cli/klondike.ts';
import {
  BURIED_ACE,
  HIDDEN_TWIN,
  LOST_AND_STALLED,
  STALLED,
  UP_TOO_SOON,
  WRONG_TWIN,
} from './games.ts';

const known = new Map();
const momentsOf = ({ end }) => known.get(end) ?? known.set(end, momentsIn(end)).get(end);
const decidingOf = (game) => momentsOf(game).find(isDeciding);
const stepOf = (game) => stepsTo(game.end)[decidingOf(game).index];
const reasonOf = (game) => describeMoment(decidingOf(game), stepOf(game).position);
const blamed = (moments) => moments.filter(({ kind }) => kind === 'mistake' || kind === 'missed');
const linkOf = ({ deal, end }) =>
  makeLink({ record: { start: deal, rules: end.position.rules, moves: movesTo(end) } });

describe('the reason', () => {
  it('for the wrong twin is the column that the other would have emptied', () => {
    expect(reasonOf(WRONG_TWIN)).toMatch(
      /^The 7 of hearts took the place that the 7 of diamonds needed\. Moving the 7 of diamonds instead empties a column for your king of \w+\.$/,
    );
  });

  it('for a card that went up too soon is the card that needed it', () => {
    expect(decidingOf(UP_TOO_SOON)).toMatchObject({
      kind: 'mistake',
      lesson: { kind: 'up-early' },
    });
    expect(reasonOf(UP_TOO_SOON)).toContain(
      'jack of clubs went up while the 10 of hearts still needed it',
    );
  });

  it('for a buried ace makes it a mistake, and nothing that could not be known', () => {
    expect(decidingOf(BURIED_ACE)).toMatchObject({ kind: 'mistake', index: 6, isLosing: true });
    expect(reasonOf(BURIED_ACE)).toContain('buried the ace of diamonds');
  });

  it('says which card to leave and why, where the better move is to turn the stock', () => {
    expect(reasonOf(HIDDEN_TWIN)).toContain(
      'took the place that the jack of clubs needed. Leave the jack of spades for now.',
    );
    expect(decidingOf(HIDDEN_TWIN).lesson.line).not.toContain('JS-4');
  });

  it('names the way on in a game that stalled, but none in one that is lost', () => {
    expect(decidingOf(STALLED)).toMatchObject({ kind: 'missed', index: STALLED.moves.length });
    expect(cardsIn(reasonOf(STALLED))).toContain(decidingOf(STALLED).lesson.card);
    expect(momentsOf(LOST_AND_STALLED).map(({ kind }) => kind)).not.toContain('missed');
  });

  it.each([{ draw: 1 }, { draw: 3 }, { draw: 3, passes: 3, scoring: 'vegas' }])(
    'is confirmed by the engine, and agrees with the graph, under %o',
    (rules) => {
      let lessons = 0;
      for (const deal of [2, 5, 10, 13, 17, 25, 36]) {
        const end = playAsBeginner(dealt(deal, rules), deal);
        const { moments, chances } = judgeMoves(end, lossIn(end));
        for (const moment of moments.filter(({ lesson }) => lesson)) {
          lessons++;
          expect([deal, faultIn(end, moment)]).toEqual([deal, undefined]);
          const { position } = stepsTo(end)[moment.index];
          expect(cardsIn(describeMoment(moment, position))).toContain(moment.lesson.card);
          const { last } = stepsTo(end).at(moment.index + 1) ?? {};
          const showsNoCard = last?.effect.kind === 'card' && last.effect.revealed === undefined;
          if (moment.kind === 'mistake' && showsNoCard)
            expect(chances[moment.index]).toBeGreaterThanOrEqual(chances[moment.index + 1]);
        }
      }
      expect(lessons).toBeGreaterThan(0);
    },
  );

  it('is refused by that check if it names another card or another payoff', () => {
    const moment = decidingOf(WRONG_TWIN);
    const withLesson = (change) =>
      faultIn(WRONG_TWIN.end, { ...moment, lesson: { ...moment.lesson, ...change } });
    expect(withLesson({})).toBeUndefined();
    expect(withLesson({ card: moment.lesson.payoff.card })).toBe('no such harm: place');
    expect(withLesson({ payoff: { ...moment.lesson.payoff, kind: 'sends-up' } })).toBe(
      'no such payoff',
    );
  });
});

describe('no blame', () => {
  it('for ten sensible moves, or for one move in a deal that has no win', () => {
    expect(
      momentsIn(played(dealt(11, { draw: 3 }), splitMoves('AH-f.2H-f.s.s.s.s.s.s.s.s'))),
    ).toEqual([]);
    expect(momentsIn(played(dealt(1), ['AS-f']))).toEqual([]);
  });

  it.each([{ draw: 1 }, { draw: 3 }, { passes: 1, scoring: 'vegas' }])(
    'for fair hints under %o',
    (rules) => {
      for (const deal of [11, 52])
        expect(
          momentsIn(playFairly(dealt(deal, rules)).end).filter(({ kind }) => kind === 'mistake'),
        ).toEqual([]);
    },
  );

  it.each([52, 299, 2])(
    'and no praise for the hints that win deal %i, even from a link',
    (deal) => {
      expect(momentsIn(played(dealt(deal), followHints(dealt(deal)).moves))).toEqual([]);
    },
  );

  it('for a move that Hint gave, though it lost', () => {
    const { end, moves } = WRONG_TWIN;
    const moments = momentsIn(end, { hinted: moves.map((_, index) => index) });
    expect(blamed(moments)).toEqual([]);
    expect(moments.find(isSlip)).toMatchObject({ kind: 'losing', isBlind: true });
  });

  it('without evidence: a move has no lead over itself, nor a blunder over the right move', () => {
    const { position } = stepOf(WRONG_TWIN);
    expect(shownLead(position, ['7D-5'], ['7D-5'])).toBeUndefined();
    expect(shownLead(position, ['7H-5'], ['7D-5'])).toBeUndefined();
  });

  it('from cards that the player had not seen: the evidence is the same however they lie', () => {
    const { position } = stepOf(WRONG_TWIN);
    const lead = shownLead(position, ['7D-5'], ['7H-5']);
    expect(lead.value).toBeGreaterThan(0);
    expect(shownLead(supposed(position, 99), ['7D-5'], ['7H-5'])).toEqual(lead);
  });
});

describe.each([166, 300])('in puzzle %i', (number) => {
  const { start, step } = numberedPuzzle(number);
  const review = async (end) =>
    (await klondike(['review', '--json', linkOf({ deal: start, end })])).lines[0].moments;

  it('the solution has no moment', async () => {
    expect(await review(played(step, followHints(step).moves))).toEqual([]);
  });

  it('the losing move is a mistake, and there is no luck', async () => {
    const moments = await review(playAsBeginner(step, 1));
    expect(moments).toHaveLength(1);
    expect(['mistake', 'missed']).toContain(moments[0].kind);
    expect(moments[0].move).toBeGreaterThan(step.count);
  });
});

describe('an answer', () => {
  const mark = (game, tried, isOpen = false) =>
    markAnswer(stepOf(game), decidingOf(game), tried, isOpen);

  it('is right if it is the better move, and not if it is the move of the game', () => {
    expect([mark(WRONG_TWIN, ['7D-5']), mark(WRONG_TWIN, ['7H-5'])]).toEqual(['right', 'same']);
    expect([mark(BURIED_ACE, ['AD-f']), mark(BURIED_ACE, [TURN])]).toEqual(['right', 'same']);
  });

  it('may take several moves', () => {
    const { line } = decidingOf(STALLED).lesson;
    const marks = line.map((_, at) => mark(STALLED, line.slice(0, at + 1)));
    expect(marks).toContain('right');
    expect(marks[0]).toBe('on');
    expect(marks).not.toContain('worse');
  });

  it('with every card shown is turned down exactly if it loses', () => {
    const step = stepOf(WRONG_TWIN);
    for (const move of legalMoves(step.position)) {
      const isLost = solve(advance(step, move).position).verdict === 'lost';
      expect([move, ['worse', 'same'].includes(mark(WRONG_TWIN, [move], true))]).toEqual([
        move,
        isLost,
      ]);
    }
  });
});

it('a better line is shown with its turns of the stock run together', () => {
  const frames = framesOf(dealt(2753), splitMoves('s.s.s.s.s.s.AD-f.s'));
  expect(frames.map(({ count }) => count)).toEqual([0, 6, 7, 8]);
});

it('the casual player wins some deals, fewer in Draw 3, and none that has no win', () => {
  const winsOn = (numbers, rules) =>
    casualWins(numbers.map((deal) => ({ deal, rules: dealt(deal, rules).position.rules })));
  const deals = Array.from({ length: 50 }, (_, at) => at + 2);
  expect(winsOn(deals, { draw: 1 })).toBeGreaterThan(winsOn(deals, { draw: 3 }) + 5);
  expect(winsOn(deals, { draw: 1 })).toBeLessThan(40);
  expect(winsOn([1, 1, 1], { draw: 1 })).toBe(0);
});

describe('klondike review', () => {
  it('prints each moment, and goes on after a bad game', async () => {
    const { lines, status } = await klondike([
      'review',
      '--json',
      linkOf(WRONG_TWIN),
      '0',
      linkOf(STALLED),
    ]);
    expect(lines[0].moments.at(-1)).toEqual({
      move: 42,
      kind: 'mistake',
      losing: true,
      played: '7H-5',
      better: joinMoves(decidingOf(WRONG_TWIN).lesson.line),
      reason: reasonOf(WRONG_TWIN),
    });
    expect([status, Object.keys(lines[1])]).toEqual([2, ['error']]);
    expect(lines[2].moments.at(-1)).toMatchObject({ move: 97, kind: 'missed', played: null });
  });

  it('says so in words too', async () => {
    const { out } = await klondike(['review', linkOf(BURIED_ACE)]);
    expect(out).toContain('could have been won until move 7.');
    expect(decidingOf(BURIED_ACE).lesson.card).toBe(parseCard('AD'));
    expect(out).toContain('Move 7 lost the game. Turning the stock buried the ace of diamonds.');
  });
});
