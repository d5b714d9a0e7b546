import { describe, expect, it } from 'vitest';
import { buildsOn, cardCode, KING, rankOf } from '../../../src/engine/cards.ts';
import { cardIn, legalMoves, play, TURN } from '../../../src/engine/moves.ts';
import { stepsTo } from '../../../src/engine/record.ts';
import { FAULT_KINDS, faultOf } from '../../../src/solver/coach/faults.ts';
import { describeFault } from '../../../src/features/review/words.ts';
import { board, dealt, RULE_SETS, wander } from '../advice/games.ts';

const hiddenCards = ({ columns, stock, recycles }) => [
  ...columns.flatMap(({ down }) => down),
  ...(recycles === 0 ? stock : []),
];

/** The same position to the player's eye, with every unseen card somewhere else. */
function withHiddenCardsMoved(position) {
  const hidden = hiddenCards(position);
  const other = (card) => hidden[(hidden.indexOf(card) + 1) % hidden.length];
  return {
    ...position,
    columns: position.columns.map(({ down, up }) => ({ down: down.map(other), up })),
    stock: position.recycles === 0 ? position.stock.map(other) : position.stock,
  };
}

/** The engine's own word on where a card could go, if it were on top of the waste. */
const movesOf = (position, card) =>
  legalMoves({
    ...position,
    waste: [card],
    columns: position.columns.map((column) =>
      column.up[0] === card ? { ...column, up: [-1] } : column,
    ),
  }).filter((move) => cardIn(move) === card);

/** Every card that turning alone brings to the top of the waste. */
function tops(position) {
  const seen = new Set();
  for (let turns = 0, now = position; now && turns < 60; turns++) {
    seen.add(now.waste.at(-1));
    now = play(now, TURN)?.position;
  }
  return seen;
}

const depthUnder = ({ columns }, card) => columns.find(({ up }) => up[0] === card).down.length;
const uncovers = (position, card) =>
  legalMoves(position).some(
    (move) => cardIn(move) === card && play(position, move).effect.revealed !== undefined,
  );
const isKing = (card) => rankOf(card) === KING;
const unplacedCards = ({ columns, waste, stock, recycles }) => [
  ...columns.flatMap(({ down, up }) => (down.length === 0 && isKing(up[0]) ? [] : up.slice(0, 1))),
  ...waste,
  ...(recycles > 0 ? stock : []),
];

/** What each fault's sentence says. `after` is without the card that the move turned up. */
const CLAIMS = {
  'up-early': ({ card, other, place }, { before, after }) =>
    after.foundations.flat().includes(card) &&
    buildsOn(other, card) &&
    movesOf(before, other).every((move) => before.columns[move.at(-1) - 1]?.up.at(-1) === card) &&
    (place === 'column' ? unplacedCards(before) : before[place]).includes(other),
  'wrong-king': ({ card, other }, { before, effect }) =>
    isKing(card) &&
    isKing(other) &&
    unplacedCards(before).includes(other) &&
    movesOf(before, other).join() === `${cardCode(other)}-${effect.to.at(-1)}`,
  'took-place': ({ other }, { before, effect }) =>
    unplacedCards(before).includes(other) &&
    movesOf(before, other).join() === `${cardCode(other)}-${effect.to.at(-1)}`,
  'stock-order': ({ other }, { before, after }) =>
    tops(before).has(other) && !tops(after).has(other),
  covered: ({ card, other }, { before, after }) =>
    legalMoves(before).includes(`${cardCode(other)}-f`) &&
    after.columns.some(({ up }) => up.includes(other) && up[up.indexOf(other) + 1] === card),
  'passed-by': ({ other }, { before, move }) =>
    move === TURN &&
    before.waste.at(-1) === other &&
    legalMoves(before).some((each) => cardIn(each) === other),
  'smaller-pile': ({ card, other }, { before }) =>
    uncovers(before, other) && depthUnder(before, other) > depthUnder(before, card),
  'missed-reveal': ({ other }, { before, effect }) =>
    uncovers(before, other) && effect.revealed === undefined,
  'no-king': (_, { before, after, effect }) =>
    after.columns[effect.from.at(-1) - 1].up.length === 0 && !unplacedCards(before).some(isKing),
  'waste-early': ({ card }, { before }) =>
    before.waste.at(-1) === card && !unplacedCards(before).some((other) => buildsOn(other, card)),
  'before-looking': ({ card }, { before, move }) =>
    cardIn(move) === card && before.stock.some((each) => hiddenCards(before).includes(each)),
};

/** Every move of many positions, each held against another. */
const cases = RULE_SETS.flatMap((rules, set) =>
  [1, 2, 3, 4].flatMap((seed) => stepsTo(wander(dealt(10 * set + seed, rules), 150, seed))),
).flatMap(({ position: before }) =>
  legalMoves(before).flatMap((move, index, legal) => {
    const better = legal.at(index - 1);
    const fault = better === move ? undefined : faultOf(before, move, better);
    const { position: after, effect } = play(before, move);
    return fault ? { before, after, effect, move, better, fault } : [];
  }),
);

describe('a reason against a move', () => {
  it.each(FAULT_KINDS)('is true of the position: %s', (kind) => {
    const found = cases.filter(({ fault }) => fault.kind === kind);
    expect(found.length).toBeGreaterThan(0);
    const untrue = found.filter((each) => !CLAIMS[kind](each.fault, each));
    expect(untrue.slice(0, 1)).toEqual([]);
    expect(describeFault(found[0].fault)).toMatch(/ of (clubs|hearts|spades|diamonds)/);
  });

  it('names the card that moved, and no card that had not been seen', () => {
    const wrong = cases.filter(
      ({ before, move, fault: { card, other } }) =>
        hiddenCards(before).includes(other) || (card !== undefined && card !== cardIn(move)),
    );
    expect(wrong).toEqual([]);
  });

  it('is the same wherever the unseen cards lie', () => {
    const changed = cases.filter(
      ({ before, move, better, fault }) =>
        JSON.stringify(faultOf(withHiddenCardsMoved(before), move, better)) !==
        JSON.stringify(fault),
    );
    expect(changed.slice(0, 1)).toEqual([]);
  });

  const EARLY = `
Foundations: H-4 C-0 D-0 S-0
Talon: JC
Waste: 4S TC
<AC> <3S> <6H> <8C> <QC> <QH> 5H
<AS> <3D> <6S> <8H> <TH> <5D> 9D
<AD> <4C> <6D> <8S> <TS> <QS> 9S
<2C> <4D> <7C> <8D> <TD> <QD> KH
<2S> <5C> <7H> <9C> <JH> KD
<2D> <5S> <7S> <9H> <JS> KS
<3C> <6C> <7D> <JD> KC`;

  it('says which card still needed one that went up', () => {
    expect(describeFault(faultOf(board(EARLY).position, '5H-f', TURN))).toBe(
      'The 5 of hearts went up while the 4 of spades in the waste still needed it.',
    );
  });

  it('is not given when that card has another place, or has not been seen', () => {
    const twinShown = EARLY.replace('<5D> 9D', '<9D> 5D');
    const unseen = EARLY.replace('Talon: JC', 'Talon: 4S').replace('Waste: 4S', 'Waste: JC');
    for (const text of [twinShown, unseen])
      expect(faultOf(board(text).position, '5H-f', TURN).kind).toBe('before-looking');
  });
});
