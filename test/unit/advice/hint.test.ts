import { describe, expect, it } from 'vitest';
import { cardCode } from '../../../src/engine/cards.ts';
import { legalMoves, TURN } from '../../../src/engine/moves.ts';
import { advance, stepsTo } from '../../../src/engine/record.ts';
import { HINT_STATES } from '../../../src/solver/advice/budgets.ts';
import { followHints, hint, hintFromRecord } from '../../../src/solver/advice/hint.ts';
import { hasUsefulMove } from '../../../src/solver/advice/useful-moves.ts';
import { hintWithoutPeeking } from '../../../src/solver/fair/hint.ts';
import { solve } from '../../../src/solver/solve.ts';
import { describeHint } from '../../../src/text/hints.ts';
import { rows, stepOf } from '../../support/data.ts';
import { ONLY_A_PARTIAL_RUN, ONLY_A_TAKE_BACK, ONLY_UNDER_THE_TOP } from './boards.ts';
import { board, dealt, everyNth, follow, RULE_SETS, wander } from './games.ts';

const verdictOf = ({ position }, maxStates = HINT_STATES) => solve(position, { maxStates }).verdict;
const positions = (keep) =>
  rows('positions')
    .filter(keep)
    .map(({ game }) => stepOf(game));
const movesOf = ({ hints }) => hints.map(({ move }) => move);

/** The first deals from a number on that a hint's budget gives this verdict. */
function dealsThatAre(verdict, rules, first, count) {
  const found = [];
  for (let number = first; found.length < count; number++) {
    if (verdictOf(dealt(number, rules)) === verdict) found.push(dealt(number, rules));
  }
  return found;
}

describe('following hints', () => {
  it.each(RULE_SETS)('wins in Draw $draw with passes $passes, plan or no plan', (rules) => {
    for (const start of dealsThatAre('winnable', rules, 1, 2)) {
      const inApp = follow(start, hint);
      expect(inApp.ending).toBe('won');
      expect(new Set(inApp.hints.map(({ verdict }) => verdict))).toEqual(new Set(['winnable']));
      expect(movesOf(follow(start, (step) => hintFromRecord(step)))).toEqual(movesOf(inApp));
    }
  });

  it.each(['deal=7211', 'deal=205604220&moves=4C-5'])(
    'wins %s, where only the longest search finds a win',
    (game) => {
      const start = stepOf(game);
      expect(hint(start, undefined, 'unknown').verdict).toBe('unknown');
      expect(followHints(start).won).toBe(true);
    },
  );

  it('wins from positions that a player strayed to', () => {
    const takeBacks = positions(({ needs }) => needs === 'take-back');
    const others = positions(({ verdict }) => verdict === 'winnable');
    for (const start of [...everyNth(takeBacks, 5), ...everyNth(others, 40)]) {
      expect(follow(start, (step) => hintFromRecord(step)).ending).toBe('won');
    }
  });

  it('ends with no useful move in a lost game, and says all along that it is lost', () => {
    for (const start of everyNth(
      positions(({ verdict }) => verdict === 'lost'),
      25,
    )) {
      const { ending, hints, end } = follow(start, hint);
      expect(ending).toBe('stuck');
      expect(hasUsefulMove(end.position)).toBe(false);
      for (const given of hints) expect(describeHint(given)).toContain('cannot be won');
    }
  });

  it.each([92, 117, 389])('stops in lost Vegas hand %i before it takes cards down', (number) => {
    const { end } = follow(dealt(number, { draw: 3, passes: 3, scoring: 'vegas' }), hint);
    expect(end.score).toBe(Math.max(...stepsTo(end).map(({ score }) => score)));
    expect(hasUsefulMove(end.position)).toBe(true);
  });

  it('names the stock card that each turn is going for', () => {
    const { hints } = follow(dealt(2, { draw: 3 }), hint);
    const turns = hints.flatMap(({ move }, index) => (move === TURN ? index : []));
    expect(turns.length).toBeGreaterThan(5);
    for (const index of turns) {
      const next = hints.slice(index).find(({ move }) => move !== TURN);
      expect(cardCode(hints[index].reason.aim)).toBe(next.move.slice(0, 2));
    }
  });
});

describe('a hint', () => {
  it.each([1, 3])('names a card and no column in Draw %i, and what it says is so', (draw) => {
    const start = dealt(2, { draw });
    let step = start;
    const named = new Set();
    for (const given of follow(start, hint).hints) {
      expect(describeHint(given)).toMatch(/ of (clubs|hearts|spades|diamonds)/);
      expect(describeHint(given)).not.toMatch(/column \d/i);
      const { kind, card, onto, aim } = given.reason;
      step = advance(step, given.move);
      if (kind !== 'from-waste') continue;
      const column = step.position.columns.findIndex(({ up }) => up.at(-1) === card);
      expect(step.position.columns[column].up.at(-2)).toBe(onto);
      if (aim === undefined) continue;
      expect(advance(step, `${cardCode(aim)}-${column + 1}`).last.effect.revealed).toBeDefined();
      named.add(aim);
    }
    expect(named.size).toBeGreaterThan(0);
  });

  it('sends an ace up first, even where the win is hard to find', () => {
    expect(hint(dealt(23, { draw: 3, passes: 3 })).move).toBe('AS-f');
    expect(hint(dealt(38, { draw: 3, passes: 3 })).move).toBe('AH-f');
  });

  it('uncovers a card before it turns the stock, and says when the pile is the biggest', () => {
    const { hints } = follow(dealt(2, { draw: 3 }), hint);
    expect(hints.slice(0, 4).map(describeHint)).toEqual([
      'Moving the 8 of clubs uncovers a card.',
      'Moving the 9 of clubs uncovers a card.',
      'Moving the 9 of hearts uncovers a card.',
      'Turn the stock to reach the 7 of hearts.',
    ]);
    expect(describeHint(hints.find(({ move }) => move.startsWith('2D')))).toBe(
      'Moving the 2 of diamonds uncovers a card in the column that hides the most.',
    );
  });

  it('points at a move that scores in a lost position', () => {
    const scoring = (step, move) => advance(step, move).score > step.score;
    const starts = positions(({ verdict }) => verdict === 'lost').filter((step) =>
      legalMoves(step.position).some((move) => !move.endsWith('-f') && scoring(step, move)),
    );
    expect(starts.length).toBeGreaterThan(10);
    for (const step of starts.slice(0, 15)) expect(scoring(step, hint(step).move)).toBe(true);
  });

  it.each([
    [ONLY_A_TAKE_BACK, '5H-1', 'Bring the 5 of hearts back down to make way for the 4 of spades.'],
    [ONLY_A_PARTIAL_RUN, '4S-2', 'Move the 4 of spades to make way for the 5 of hearts.'],
    [ONLY_UNDER_THE_TOP, 's', 'Go through the stock again to reach the 8 of diamonds.'],
  ])('finds the only move that helps (%#)', (text, move, words) => {
    const given = hint(board(text));
    expect(given.move).toBe(move);
    expect(describeHint(given)).toContain(words);
  });

  it('does not turn a stock that has no card to play', () => {
    const given = hint(board(ONLY_UNDER_THE_TOP, { draw: 3 }));
    expect(given.move).toBeUndefined();
    expect(describeHint(given)).toBe('No useful moves left.');
  });

  it('has no move in a won game', () => {
    expect(hint(stepOf(rows('games')[0].game))).toMatchObject({ reason: { kind: 'won' } });
  });
});

describe('a fair hint', () => {
  it('never says that a game is lost', () => {
    const [lost] = dealsThatAre('lost', { draw: 3 }, 1, 1);
    const given = hintWithoutPeeking(lost);
    expect(given.verdict).toBe('unknown');
    expect(legalMoves(lost.position)).toContain(given.move);
    expect(describeHint(given)).not.toMatch(/won|win/);
  });

  it('has the same move and reason when the unseen cards change places', () => {
    for (const seed of [1, 2, 3, 4]) {
      const step = wander(dealt(seed, { draw: 3 }), 6, seed);
      const { columns, stock } = step.position;
      const unseen = [...columns.flatMap(({ down }) => down), ...stock].reverse();
      const position = {
        ...step.position,
        columns: columns.map(({ down, up }) => ({ down: unseen.splice(0, down.length), up })),
        stock: unseen,
      };
      expect(hintWithoutPeeking({ ...step, position })).toEqual(hintWithoutPeeking(step));
    }
  });
});
