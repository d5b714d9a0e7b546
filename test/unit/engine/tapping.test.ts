import { describe, expect, it } from 'vitest';
import { parseCard } from '../../../src/engine/cards.ts';
import { whyRefused } from '../../../src/engine/refusals.ts';
import { resolveTap, sendUp } from '../../../src/engine/tapping.ts';
import { MIXED } from '../../support/boards.ts';
import { after } from './games.ts';

/** What a tap does after some moves: the move that it makes, or else its kind. */
function tap(moves, lifted, pile, card, autoMove = 'off', text = MIXED) {
  const { position } = after(text, moves);
  const outcome = resolveTap(
    position,
    parseCard(lifted),
    { pile, card: parseCard(card) },
    autoMove,
  );
  return outcome.move ?? outcome.kind;
}

const KINGS = 'Foundations: H-J C-K D-K S-Q\nTalon:\nKH\n:\n:\n<QH> KS\n:\n:\n:';

describe('a tap', () => {
  it.each([
    ['lifts a card', '', '', 'waste', '7H', 'lift'],
    ['lifts no covered waste card', '', '', 'waste', 'TH', 'drop'],
    ['turns the stock, whatever is lifted', '', '7H', 'stock', '', 's'],
    ['moves a lifted card to a legal pile', '', '7H', 'column-3', '8C', '7H-3'],
    ['moves it to the foundation that was tapped', '', 'AC', 'foundation-4', '', 'AC-f4'],
    ['lifts another card that is no destination', '', '7H', 'column-2', '3H', 'lift'],
    ['refuses an empty pile that is no destination', '', '7H', 'column-6', '', 'refuse'],
    ['brings a foundation card down to a tapped column', '', '2H', 'column-5', '3S', '2H-5'],
  ])('%s', (_, moves, lifted, pile, card, outcome) =>
    expect(tap(moves, lifted, pile, card)).toBe(outcome),
  );
});

describe('a second tap', () => {
  it.each([
    ['prefers the foundation', '2H-5', 'column-5', '2H', '2H-f'],
    ['takes the leftmost column from the waste', '', 'waste', '7H', '7H-1'],
    ['takes the first column to the right', '7H-1', 'column-1', '7H', '7H-3'],
    ['wraps round', '7H-3', 'column-3', '7H', '7H-1'],
    ['shakes a card with no place', '', 'column-1', '8S', 'refuse'],
    ['never brings a foundation card down', '', 'foundation-1', '2H', 'drop'],
  ])('%s', (_, moves, pile, card, outcome) => expect(tap(moves, card, pile, card)).toBe(outcome));

  it('leaves a King that heads its column', () => {
    expect(tap('', 'KH', 'column-1', 'KH', 'off', KINGS)).toBe('refuse');
  });
});

it('sends a card up by its key, but never from one foundation to another', () => {
  const outcomes = ['AC', '8S', 'AS'].map((code) =>
    sendUp(after(MIXED, '').position, parseCard(code)),
  );
  expect(outcomes.map(({ move, kind }) => move ?? kind)).toEqual(['AC-f', 'refuse', 'drop']);
});

describe('Auto-Move', () => {
  it.each([
    ['single', 'column-4', 'AC', 'AC-f'],
    ['single', 'waste', '7H', 'lift'],
    ['always', 'waste', '7H', '7H-1'],
    ['always', 'column-1', '8S', 'refuse'],
    ['single', 'column-1', '8S', 'lift'],
    ['always', 'foundation-2', 'AS', 'refuse'],
    ['single', 'foundation-1', '2H', 'lift'],
    ['always', 'foundation-1', '2H', 'lift'],
  ])('when %s, on %s %s', (setting, pile, card, outcome) =>
    expect(tap('', '', pile, card, setting)).toBe(outcome),
  );

  it.each(['single', 'always'])('when %s, only lifts a card while another is lifted', (setting) => {
    expect(tap('', '8S', 'column-4', 'AC', setting)).toBe('lift');
  });

  it('sends an Ace up though a 2 would take it', () => {
    expect(tap('2H-5', '', 'column-4', 'AC', 'single')).toBe('AC-f');
  });

  it('counts empty columns as one place', () => {
    const text = KINGS.replace('S-Q', 'S-J').replace('<QH>', '<QS> <QH>');
    expect(tap('', '', 'column-4', 'KS', 'single', text)).toBe('KS-5');
  });
});

describe('the reason for a refusal', () => {
  it.each([
    ['', '7H', 'column-6', 'column-needs-king'],
    ['', '7H', 'column-5', 'column-needs-lower-rank'],
    ['', '2H', 'column-2', 'column-needs-other-colour'],
    ['', '8C', 'foundation-3', 'foundation-needs-ace'],
    ['', '7H', 'foundation-1', 'foundation-needs-next-rank'],
    ['', '3H', 'foundation-2', 'foundation-needs-own-suit'],
    ['', 'AC', 'foundation-1', 'foundation-needs-own-suit'],
    ['7H-1', '8S', 'foundation-2', 'foundation-takes-one-card'],
    ['', '8S', 'waste', 'not-a-destination'],
    ['', '8S', undefined, 'nowhere-to-go'],
    ['', '', undefined, 'no-passes-left'],
  ])('after “%s”, of %s to %s, is %s', (moves, card, pile, reason) =>
    expect(whyRefused(after(MIXED, moves).position, { card: parseCard(card), pile })).toBe(reason),
  );

  it('tells a King that stays, and a stock with no cards', () => {
    const { position } = after(KINGS, '');
    expect(whyRefused(position, { card: parseCard('KH') })).toBe('king-heads-column');
    expect(whyRefused(position, {})).toBe('stock-is-empty');
  });
});
